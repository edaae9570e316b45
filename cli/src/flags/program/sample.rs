//! The calls with which a program's math library is sampled, and their right results.

use samebits_harness::__private::functions::{self, Operation, Type};
use samebits_harness::Backend;

/// How many ordinary calls each function gets, before the hard ones.
pub const CALLS: u32 = 4096;

/// C's names, each with Rust's method. Every C library has them, in both widths.
const FUNCTIONS: &str = "sin=sin cos=cos tan=tan asin=asin acos=acos atan=atan atan2=atan2 \
    sinh=sinh cosh=cosh tanh=tanh exp=exp exp2=exp2 expm1=exp_m1 log=ln log2=log2 log10=log10 \
    log1p=ln_1p pow=powf cbrt=cbrt hypot=hypot";
/// Compilers and libraries are known to disagree on some of these.
#[allow(clippy::approx_constant)]
const CONSTANTS: [f64; 6] = [0.000_443_632_98, 5.497_787, 1.570_8, -1.570_8, 3.141_6, 0.7];
/// The second argument of the ordinary calls. The programs have it too.
const SECOND: f64 = 1.75;

pub struct Sample {
    operation: Operation,
    method: &'static str,
}

pub fn all() -> impl Iterator<Item = Sample> {
    let operations: Vec<_> = functions::operations(Backend::Soft).collect();
    let rows = FUNCTIONS.split_whitespace().filter_map(|row| row.split_once('='));
    let names =
        rows.flat_map(|(name, method)| ["f", ""].map(|end| (name.to_owned() + end, method)));
    names.filter_map(move |(name, method)| {
        let operation = *operations.iter().find(|operation| operation.name() == name)?;
        Some(Sample { operation, method })
    })
}

impl Sample {
    pub fn name(&self) -> &'static str {
        self.operation.name()
    }

    fn is_narrow(&self) -> bool {
        self.operation.results() == [Type::F32]
    }

    fn arity(&self) -> usize {
        self.operation.parameters().len()
    }

    /// A power of two, so that each input is exact in any rounding mode.
    fn divisor(&self) -> u32 {
        if matches!(self.method, "asin" | "acos") { 1 << 18 } else { 1 << 13 }
    }

    fn words(&self, x: f64) -> Vec<u64> {
        let bits =
            |x: f64| if self.is_narrow() { (x as f32).to_bits().into() } else { x.to_bits() };
        [x, SECOND][..self.arity()].iter().map(|&x| bits(x)).collect()
    }

    fn value(&self, word: u64) -> f64 {
        if self.is_narrow() { f32::from_bits(word as u32).into() } else { f64::from_bits(word) }
    }

    /// The arguments that are written out: those whose result is hardest to round, and others.
    fn constants(&self) -> Vec<Vec<u64>> {
        let hard = self.operation.hard_cases().map(Vec::from);
        let all = CONSTANTS.iter().map(|&x| self.words(x)).chain(hard);
        all.filter(|words| self.value(self.operation.call(words)[0]).is_finite()).collect()
    }

    /// What a correctly rounded library makes the program print.
    pub fn digest(&self) -> u64 {
        let input = |i| self.words(f64::from(37 * i + 11) / f64::from(self.divisor()));
        let results = (0..CALLS).map(input).chain(self.constants());
        let results = results.map(|words| self.operation.call(&words)[0]);
        results.fold(0, |digest, word| digest.wrapping_mul(31).wrapping_add(word))
    }

    fn calls(&self, spell: impl Fn(f64) -> String) -> impl Iterator<Item = String> {
        self.constants().into_iter().map(move |words| {
            let arguments: Vec<_> = words.iter().map(|&word| spell(self.value(word))).collect();
            format!("({})", arguments.join(", "))
        })
    }

    /// A statement for `advice.h`.
    pub fn in_c(&self) -> String {
        let (name, divisor) = (self.name(), self.divisor());
        let real = if self.is_narrow() { "float" } else { "double" };
        let signature = [real, real][..self.arity()].join(", ");
        let arguments = ["UNARY", "BINARY"][self.arity() - 1];
        // As a long double, a constant is safe from -fsingle-precision-constant.
        let constants = self.calls(|x| format!("(real){x:.24e}L"));
        let constants: String = constants.map(|it| format!("CONSTANT({name}, {it})\n")).collect();
        format!(
            "{{\n#ifdef DECLARES_MATH\n{real} {name}({signature});\n#endif\n\
             BEGIN({real}, {name}, ({signature}), {arguments}, {divisor})\n{constants}END({name})\n}}\n"
        )
    }

    /// A statement for `main.rs`.
    pub fn in_rust(&self) -> String {
        let (name, method, divisor) = (self.name(), self.method, self.divisor());
        let real = if self.is_narrow() { "f32" } else { "f64" };
        let second = ["", ", 1.75"][self.arity() - 1];
        let constants: String = self.calls(|x| format!("{x:e}")).collect();
        format!("try_out!({name:?}, {real}::{method}, {divisor}{second}; {constants});\n")
    }
}
