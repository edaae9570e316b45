//! The functions, and the sets of listed calls, that the vectors of earlier releases lack.
//!
//! Such a vector lacks all that a later release added, and nothing else. So a vector with any other
//! gap is damaged, and must not pass.

use samebits_vectors::__private::Digest;

/// What each release after the first added, oldest first. A set's name follows a slash. A released
/// list never changes.
const ADDITIONS: &[&str] = &["\
    tanpi tanpif asinpi asinpif acospi acospif atanpi atanpif atan2pi atan2pif \
    exp2m1 exp2m1f exp10m1 exp10m1f log2p1 log2p1f log10p1 log10p1f \
    erf erff erfc erfcf tgamma tgammaf lgamma lgammaf lgamma_r lgammaf_r \
    remquo remquof ilogb ilogbf fdim fdimf rint rintf scalbn scalbnf \
    fminimum fminimumf fmaximum fmaximumf fminimum_num fminimum_numf fmaximum_num fmaximum_numf \
    /harder"];

/// The functions, of both widths, and the sets that are newer than the vector with these digests.
pub fn newer_than(digests: &[Digest]) -> Vec<&'static str> {
    let is_known = |name: &str| {
        digests.iter().any(|it| match name.starts_with('/') {
            true => it.function.ends_with(name),
            false => it.function.split('/').next() == Some(name),
        })
    };
    let releases = ADDITIONS.iter().rev().map(|names| names.split(' '));
    releases.take_while(|names| !names.clone().any(is_known)).flatten().collect()
}
