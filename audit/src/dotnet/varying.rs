//! The methods whose bits depend on the processor, the platform's math library or the runtime.
//!
//! The rows for .NET's own math types come from running every method on .NET 8, 9 and 10 and on
//! Mono, with and without vector instructions, and over a changed libm. The slow test
//! `audit::dotnet::sweep` repeats that on .NET 10 and Mono. The other rows go by what a method is.

use samebits_harness::causes::Cause;

use super::names::{Member, Type};
use crate::allow::matches;
use crate::kind::Kind;
use crate::roles::{Role, has, words};

/// Patterns for types, and for their methods.
type Row = (&'static str, &'static str);

/// With the interfaces of generic math.
const SCALARS: &str = "System.Math System.MathF System.Single System.Double System.Half \
    System.Runtime.InteropServices.NFloat System.Numerics.BFloat16 System.Numerics.I*Functions \
    System.Numerics.IFloatingPoint* System.Numerics.INumber System.Numerics.INumberBase";
const SMALL_VECTORS: &str =
    "System.Numerics.Vector2 System.Numerics.Vector3 System.Numerics.Vector4";
const LANES: &str = "System.Runtime.Intrinsics.Vector*";
const TENSORS: &str = "System.Numerics.Tensors.Tensor System.Numerics.Tensors.TensorPrimitives";
const VECTORS: &str = "System.Numerics.Vector* System.Runtime.Intrinsics.Vector* \
    System.Numerics.Tensors.Tensor*";
const INSTRUCTIONS: &str = "System.Runtime.Intrinsics.X86.* System.Runtime.Intrinsics.Arm.* \
    System.Runtime.Intrinsics.Wasm.*";
const COMPLEX: &str = "System.Numerics.Complex";
const QUATERNION: &str = "System.Numerics.Quaternion";
const PLANE: &str = "System.Numerics.Plane";
const MATRIX: &str = "System.Numerics.Matrix4x4";
const MATRICES: &str = "System.Numerics.Matrix3x2 System.Numerics.Matrix4x4";

/// `SinPi`, `CosPi`, `TanPi` and `Hypot` are plain arithmetic in C#, and the same everywhere.
const LIBM: &str = "Sin Cos SinCos Tan Asin* Acos* Atan* Sinh Cosh Tanh Exp ExpM1 Exp2* Exp10* \
    Log LogP1 Log2* Log10* Pow Cbrt RootN";
const FUSED: &str = "Lerp MultiplyAddEstimate";
const ESTIMATES: &str = "ReciprocalEstimate ReciprocalSqrtEstimate";
const NATIVE_CONVERSIONS: &str = "ConvertTo*Native";
const NATIVE_LIMITS: &str = "MinNative MaxNative ClampNative";

const MATH_CALLS: &[Row] = &[
    (SCALARS, LIBM),
    (COMPLEX, LIBM),
    ("System.Numerics.BigInteger", "Log Log10"),
    (COMPLEX, "get_Phase FromPolarCoordinates"),
    (QUATERNION, "CreateFromAxisAngle CreateFromYawPitchRoll Slerp"),
    (MATRICES, "CreateRotation* CreateSkew CreateFromAxisAngle CreateFromYawPitchRoll"),
    (MATRIX, "CreatePerspectiveFieldOfView*"),
    ("UnityEngine.Mathf Godot.Mathf", LIBM),
    ("UnityEngine.Mathf", "Gamma GammaToLinearSpace LinearToGammaSpace"),
    ("UnityEngine.Vector2 UnityEngine.Vector3", "Angle SignedAngle Slerp* RotateTowards"),
    ("UnityEngine.Quaternion", "*Angle* *Euler* Slerp* RotateTowards"),
    (
        "Unity.Mathematics.math",
        "sin cos sincos tan asin acos atan atan2 sinh cosh tanh exp exp2 exp10 log log2 log10 pow \
         slerp",
    ),
    ("Unity.Mathematics.*", "AxisAngle Euler* Rotate RotateX RotateY RotateZ PerspectiveFov"),
];

const FUSED_IF_POSSIBLE: &[Row] = &[
    (SCALARS, FUSED),
    (VECTORS, FUSED),
    (SMALL_VECTORS, "Reflect Transform TransformNormal"),
    ("System.Numerics.Vector3 System.Numerics.Vector4", "Cross"),
    (QUATERNION, "Lerp"),
    (PLANE, "CreateFromVertices Transform"),
    (MATRICES, "Lerp"),
    (
        MATRIX,
        "Multiply op_Multiply Invert CreateReflection CreateShadow Create*Billboard* CreateLook* \
         CreateWorld Decompose",
    ),
];

const REORDERED: &[Row] = &[
    ("System.Numerics.Vector", "Dot Sum"),
    (TENSORS, "Dot Sum* Product* Norm Distance CosineSimilarity Average StdDev"),
    ("System.Numerics.Vector2", "Normalize"),
    ("System.Numerics.Vector4", "Dot Length* Distance* Normalize"),
    (
        QUATERNION,
        "Dot Length* Normalize Inverse Concatenate Multiply op_Multiply Divide op_Division",
    ),
    (PLANE, "Dot DotCoordinate Normalize"),
    (MATRIX, "CreateOrthographic CreateOrthographicOffCenter CreatePerspectiveOffCenter"),
    (COMPLEX, "Abs get_Magnitude Sqrt"),
];

const LISTS: [(Kind, Cause, &[Row]); 9] = [
    (Kind::MathCall, Cause::PlatformLibm, MATH_CALLS),
    (Kind::VectorMathCall, Cause::PlatformLibm, &[(VECTORS, LIBM), (TENSORS, "Sigmoid SoftMax")]),
    (
        Kind::Estimate,
        Cause::Reciprocal,
        &[(SCALARS, ESTIMATES), (TENSORS, ESTIMATES), (INSTRUCTIONS, "Reciprocal*")],
    ),
    (Kind::RuntimeDependent, Cause::FmaContraction, FUSED_IF_POSSIBLE),
    (Kind::RuntimeDependent, Cause::Reassociation, REORDERED),
    (
        Kind::RuntimeDependent,
        Cause::Conversion,
        &[(SCALARS, NATIVE_CONVERSIONS), (VECTORS, NATIVE_CONVERSIONS)],
    ),
    (
        Kind::Fma,
        Cause::FmaContraction,
        &[("System.Runtime.Intrinsics.X86.Fma", "Multiply*"), (INSTRUCTIONS, "FusedMultiply*")],
    ),
    (
        Kind::HorizontalSum,
        Cause::Reassociation,
        &[(LANES, "Dot Sum"), (INSTRUCTIONS, "Horizontal* DotProduct AddPairwise* AddAcross")],
    ),
    (
        Kind::MinMax,
        Cause::SignedZero,
        &[
            (SCALARS, NATIVE_LIMITS),
            (VECTORS, NATIVE_LIMITS),
            (INSTRUCTIONS, "Min Max MinScalar MaxScalar M*Number* PseudoMin PseudoMax"),
        ],
    ),
];

pub fn role(method: &Member) -> Role {
    let is_among = |patterns, name| words(patterns).any(|pattern| matches(pattern, name));
    let is_in = |&(types, methods): &Row| {
        is_among(types, &method.owner.name) && is_among(methods, method.name)
    };
    match LISTS.iter().find(|(.., rows)| rows.iter().any(is_in)) {
        Some(&(kind, cause, _)) if !is_exact_overload(method) => Role::Varies(kind, cause),
        _ => Role::Ordinary,
    }
}

fn is_integer(name: &str) -> bool {
    has("sbyte byte short ushort int uint long ulong nint nuint char", name)
}

fn is_float(it: &Type) -> bool {
    has("float double", &it.name)
}

/// `Vector.Sum` of integers, or a matrix times a number.
fn is_exact_overload(method: &Member) -> bool {
    let lanes = match method.owner.arguments.is_empty() {
        true => method.types.iter().flat_map(|it| &it.arguments).collect(),
        false => Vec::from_iter(&method.owner.arguments),
    };
    match method.types.iter().any(is_float) {
        true => has("Multiply op_Multiply", method.name),
        false => !lanes.is_empty() && lanes.iter().all(|it| is_integer(it)),
    }
}

/// Whether a P/Invoke can be the math function of its name, unlike `log(string)`.
pub fn computes(method: &Member) -> bool {
    let is_number = |it: &Type| !is_integer(&it.name) && !has("void bool object", &it.name);
    method.types.iter().any(is_number) && method.types.iter().all(|it| it.name != "string")
}

/// The self-test of our C# package calls what varies in order to find out how it does.
pub fn is_probe(method: &Member) -> bool {
    matches("Samebits.*Probes", &method.owner.name)
}
