//! The functions that the vectors of earlier releases lack.
//!
//! Such a vector lacks all that a later release added, and nothing else. So a vector with any other
//! gap is damaged, and must not pass.

use samebits_vectors::__private::Digest;

/// What each release after the first added, oldest first. A released list never changes.
const ADDITIONS: &[&str] = &["\
    tanpi tanpif asinpi asinpif acospi acospif atanpi atanpif atan2pi atan2pif \
    exp2m1 exp2m1f exp10m1 exp10m1f log2p1 log2p1f log10p1 log10p1f \
    erf erff erfc erfcf tgamma tgammaf lgamma lgammaf lgamma_r lgammaf_r \
    remquo remquof ilogb ilogbf fdim fdimf rint rintf scalbn scalbnf \
    fminimum fminimumf fmaximum fmaximumf fminimum_num fminimum_numf fmaximum_num fmaximum_numf"];

/// The functions, of both widths, that are newer than the vector with these digests.
pub fn newer_than(digests: &[Digest]) -> Vec<&'static str> {
    let is_known = |name| digests.iter().any(|it| it.function.split('/').next() == Some(name));
    let releases = ADDITIONS.iter().rev().map(|names| names.split(' '));
    releases.take_while(|names| !names.clone().any(is_known)).flatten().collect()
}
