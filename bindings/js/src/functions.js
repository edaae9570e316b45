// Generated: in samebits, `SAMEBITS_REWRITE=1 cargo test -p samebits-js` writes it.
/** @import * as Declared from "../types/functions.js" */
import { i32, i64, u32, u64 } from "./checks.js";
import { wasm } from "./load.js";

const { second_result } = wasm;

export const sin = wasm.scalar_sin;
export const sinf = wasm.scalar_sinf;
export const cos = wasm.scalar_cos;
export const cosf = wasm.scalar_cosf;
export const tan = wasm.scalar_tan;
export const tanf = wasm.scalar_tanf;
export const sinpi = wasm.scalar_sinpi;
export const sinpif = wasm.scalar_sinpif;
export const cospi = wasm.scalar_cospi;
export const cospif = wasm.scalar_cospif;
export const tanpi = wasm.scalar_tanpi;
export const tanpif = wasm.scalar_tanpif;
export const asin = wasm.scalar_asin;
export const asinf = wasm.scalar_asinf;
export const acos = wasm.scalar_acos;
export const acosf = wasm.scalar_acosf;
export const atan = wasm.scalar_atan;
export const atanf = wasm.scalar_atanf;
export const asinpi = wasm.scalar_asinpi;
export const asinpif = wasm.scalar_asinpif;
export const acospi = wasm.scalar_acospi;
export const acospif = wasm.scalar_acospif;
export const atanpi = wasm.scalar_atanpi;
export const atanpif = wasm.scalar_atanpif;
export const sinh = wasm.scalar_sinh;
export const sinhf = wasm.scalar_sinhf;
export const cosh = wasm.scalar_cosh;
export const coshf = wasm.scalar_coshf;
export const tanh = wasm.scalar_tanh;
export const tanhf = wasm.scalar_tanhf;
export const asinh = wasm.scalar_asinh;
export const asinhf = wasm.scalar_asinhf;
export const acosh = wasm.scalar_acosh;
export const acoshf = wasm.scalar_acoshf;
export const atanh = wasm.scalar_atanh;
export const atanhf = wasm.scalar_atanhf;
export const exp = wasm.scalar_exp;
export const expf = wasm.scalar_expf;
export const exp2 = wasm.scalar_exp2;
export const exp2f = wasm.scalar_exp2f;
export const exp10 = wasm.scalar_exp10;
export const exp10f = wasm.scalar_exp10f;
export const expm1 = wasm.scalar_expm1;
export const expm1f = wasm.scalar_expm1f;
export const exp2m1 = wasm.scalar_exp2m1;
export const exp2m1f = wasm.scalar_exp2m1f;
export const exp10m1 = wasm.scalar_exp10m1;
export const exp10m1f = wasm.scalar_exp10m1f;
export const log = wasm.scalar_log;
export const logf = wasm.scalar_logf;
export const log2 = wasm.scalar_log2;
export const log2f = wasm.scalar_log2f;
export const log10 = wasm.scalar_log10;
export const log10f = wasm.scalar_log10f;
export const log1p = wasm.scalar_log1p;
export const log1pf = wasm.scalar_log1pf;
export const log2p1 = wasm.scalar_log2p1;
export const log2p1f = wasm.scalar_log2p1f;
export const log10p1 = wasm.scalar_log10p1;
export const log10p1f = wasm.scalar_log10p1f;
export const sqrt = wasm.scalar_sqrt;
export const sqrtf = wasm.scalar_sqrtf;
export const rsqrt = wasm.scalar_rsqrt;
export const rsqrtf = wasm.scalar_rsqrtf;
export const cbrt = wasm.scalar_cbrt;
export const cbrtf = wasm.scalar_cbrtf;
export const erf = wasm.scalar_erf;
export const erff = wasm.scalar_erff;
export const erfc = wasm.scalar_erfc;
export const erfcf = wasm.scalar_erfcf;
export const tgamma = wasm.scalar_tgamma;
export const tgammaf = wasm.scalar_tgammaf;
export const lgamma = wasm.scalar_lgamma;
export const lgammaf = wasm.scalar_lgammaf;
export const atan2 = wasm.scalar_atan2;
export const atan2f = wasm.scalar_atan2f;
export const atan2pi = wasm.scalar_atan2pi;
export const atan2pif = wasm.scalar_atan2pif;
export const pow = wasm.scalar_pow;
export const powf = wasm.scalar_powf;
export const hypot = wasm.scalar_hypot;
export const hypotf = wasm.scalar_hypotf;
const { scalar_powi } = wasm;
/** @type {typeof Declared.powi} */
export const powi = (x, n) => scalar_powi(x, i32("n of powi", n));
const { scalar_powif } = wasm;
/** @type {typeof Declared.powif} */
export const powif = (x, n) => scalar_powif(x, i32("n of powif", n));
const { scalar_sincos } = wasm;
/** @type {typeof Declared.sincos} */
export const sincos = (x) => [scalar_sincos(x), second_result()];
const { scalar_sincosf } = wasm;
/** @type {typeof Declared.sincosf} */
export const sincosf = (x) => [scalar_sincosf(x), second_result()];
const { scalar_lgamma_r } = wasm;
/** @type {typeof Declared.lgamma_r} */
export const lgamma_r = (x) => [scalar_lgamma_r(x), second_result()];
const { scalar_lgammaf_r } = wasm;
/** @type {typeof Declared.lgammaf_r} */
export const lgammaf_r = (x) => [scalar_lgammaf_r(x), second_result()];
export const fma = wasm.scalar_fma;
export const fmaf = wasm.scalar_fmaf;
export const floor = wasm.scalar_floor;
export const floorf = wasm.scalar_floorf;
export const ceil = wasm.scalar_ceil;
export const ceilf = wasm.scalar_ceilf;
export const trunc = wasm.scalar_trunc;
export const truncf = wasm.scalar_truncf;
export const round = wasm.scalar_round;
export const roundf = wasm.scalar_roundf;
export const roundeven = wasm.scalar_roundeven;
export const roundevenf = wasm.scalar_roundevenf;
export const fmod = wasm.scalar_fmod;
export const fmodf = wasm.scalar_fmodf;
export const remainder = wasm.scalar_remainder;
export const remainderf = wasm.scalar_remainderf;
const { scalar_modf } = wasm;
/** @type {typeof Declared.modf} */
export const modf = (x) => [scalar_modf(x), second_result()];
const { scalar_modff } = wasm;
/** @type {typeof Declared.modff} */
export const modff = (x) => [scalar_modff(x), second_result()];
const { scalar_frexp } = wasm;
/** @type {typeof Declared.frexp} */
export const frexp = (x) => [scalar_frexp(x), second_result()];
const { scalar_frexpf } = wasm;
/** @type {typeof Declared.frexpf} */
export const frexpf = (x) => [scalar_frexpf(x), second_result()];
const { scalar_ldexp } = wasm;
/** @type {typeof Declared.ldexp} */
export const ldexp = (x, n) => scalar_ldexp(x, i32("n of ldexp", n));
const { scalar_ldexpf } = wasm;
/** @type {typeof Declared.ldexpf} */
export const ldexpf = (x, n) => scalar_ldexpf(x, i32("n of ldexpf", n));
export const nextafter = wasm.scalar_nextafter;
export const nextafterf = wasm.scalar_nextafterf;
export const degrees = wasm.scalar_degrees;
export const degreesf = wasm.scalar_degreesf;
export const radians = wasm.scalar_radians;
export const radiansf = wasm.scalar_radiansf;
const { scalar_remquo } = wasm;
/** @type {typeof Declared.remquo} */
export const remquo = (x, y) => [scalar_remquo(x, y), second_result()];
const { scalar_remquof } = wasm;
/** @type {typeof Declared.remquof} */
export const remquof = (x, y) => [scalar_remquof(x, y), second_result()];
export const ilogb = wasm.scalar_ilogb;
export const ilogbf = wasm.scalar_ilogbf;
export const fdim = wasm.scalar_fdim;
export const fdimf = wasm.scalar_fdimf;
export const fminimum = wasm.scalar_fminimum;
export const fminimumf = wasm.scalar_fminimumf;
export const fmaximum = wasm.scalar_fmaximum;
export const fmaximumf = wasm.scalar_fmaximumf;
export const fabs = wasm.scalar_fabs;
export const fabsf = wasm.scalar_fabsf;
export const copysign = wasm.scalar_copysign;
export const copysignf = wasm.scalar_copysignf;
export const fmin = wasm.scalar_fmin;
export const fminf = wasm.scalar_fminf;
export const fmax = wasm.scalar_fmax;
export const fmaxf = wasm.scalar_fmaxf;
export const fminimum_num = wasm.scalar_fminimum_num;
export const fminimum_numf = wasm.scalar_fminimum_numf;
export const fmaximum_num = wasm.scalar_fmaximum_num;
export const fmaximum_numf = wasm.scalar_fmaximum_numf;
export const rint = wasm.scalar_rint;
export const rintf = wasm.scalar_rintf;
const { scalar_scalbn } = wasm;
/** @type {typeof Declared.scalbn} */
export const scalbn = (x, n) => scalar_scalbn(x, i32("n of scalbn", n));
const { scalar_scalbnf } = wasm;
/** @type {typeof Declared.scalbnf} */
export const scalbnf = (x, n) => scalar_scalbnf(x, i32("n of scalbnf", n));
export const clamp = wasm.scalar_clamp;
export const clampf = wasm.scalar_clampf;
export const f64_to_i8 = wasm.scalar_f64_to_i8;
export const f32_to_i8 = wasm.scalar_f32_to_i8;
export const f64_to_i16 = wasm.scalar_f64_to_i16;
export const f32_to_i16 = wasm.scalar_f32_to_i16;
export const f64_to_i32 = wasm.scalar_f64_to_i32;
export const f32_to_i32 = wasm.scalar_f32_to_i32;
export const f64_to_i64 = wasm.scalar_f64_to_i64;
export const f32_to_i64 = wasm.scalar_f32_to_i64;
export const f64_to_u8 = wasm.scalar_f64_to_u8;
export const f32_to_u8 = wasm.scalar_f32_to_u8;
export const f64_to_u16 = wasm.scalar_f64_to_u16;
export const f32_to_u16 = wasm.scalar_f32_to_u16;
export const f64_to_u32 = wasm.scalar_f64_to_u32;
export const f32_to_u32 = wasm.scalar_f32_to_u32;
const { scalar_f64_to_u64 } = wasm;
/** @type {typeof Declared.f64_to_u64} */
export const f64_to_u64 = (x) => BigInt.asUintN(64, scalar_f64_to_u64(x));
const { scalar_f32_to_u64 } = wasm;
/** @type {typeof Declared.f32_to_u64} */
export const f32_to_u64 = (x) => BigInt.asUintN(64, scalar_f32_to_u64(x));
const { scalar_f64_from_i32 } = wasm;
/** @type {typeof Declared.f64_from_i32} */
export const f64_from_i32 = (n) => scalar_f64_from_i32(i32("n of f64_from_i32", n));
const { scalar_f32_from_i32 } = wasm;
/** @type {typeof Declared.f32_from_i32} */
export const f32_from_i32 = (n) => scalar_f32_from_i32(i32("n of f32_from_i32", n));
const { scalar_f64_from_i64 } = wasm;
/** @type {typeof Declared.f64_from_i64} */
export const f64_from_i64 = (n) => scalar_f64_from_i64(i64("n of f64_from_i64", n));
const { scalar_f32_from_i64 } = wasm;
/** @type {typeof Declared.f32_from_i64} */
export const f32_from_i64 = (n) => scalar_f32_from_i64(i64("n of f32_from_i64", n));
const { scalar_f64_from_u32 } = wasm;
/** @type {typeof Declared.f64_from_u32} */
export const f64_from_u32 = (n) => scalar_f64_from_u32(u32("n of f64_from_u32", n));
const { scalar_f32_from_u32 } = wasm;
/** @type {typeof Declared.f32_from_u32} */
export const f32_from_u32 = (n) => scalar_f32_from_u32(u32("n of f32_from_u32", n));
const { scalar_f64_from_u64 } = wasm;
/** @type {typeof Declared.f64_from_u64} */
export const f64_from_u64 = (n) => scalar_f64_from_u64(u64("n of f64_from_u64", n));
const { scalar_f32_from_u64 } = wasm;
/** @type {typeof Declared.f32_from_u64} */
export const f32_from_u64 = (n) => scalar_f32_from_u64(u64("n of f32_from_u64", n));
export const totalcmp = wasm.scalar_totalcmp;
export const totalcmpf = wasm.scalar_totalcmpf;
