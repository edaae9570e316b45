//! The options that need to be known, as patterns split by spaces. The longest name wins.
//!
//! | Pattern | Matches |
//! |---|---|
//! | `-c` | That word |
//! | `-W*` | Any word that starts so |
//! | `-o%` | The same, but the bare name takes the next word as its value |
//! | `-I@` | The same again, and the value is a path that the compiler reads |
//! | `-x!` | That word, and the next as its value |

use std::collections::HashMap;

use crate::flags::compiler::Role;

pub type Table = &'static [(Role, &'static str)];

/// GCC's and Clang's.
pub const GNU: Table = &[
    (
        Role::Licence,
        "-ffast-math -Ofast -funsafe-math-optimizations -fassociative-math -freciprocal-math \
         -ffinite-math-only -fno-signed-zeros -fno-honor-nans -fno-honor-infinities -mdaz-ftz \
         -ffp-contract=fast* -ffp-contract=on -ffp-model=fast -ffp-model=aggressive -mrecip* \
         -mfpmath=387* -mfpmath=both -mfpmath=sse,387 -mfpmath=sse+387 -mno-sse -mno-sse2 \
         -ffp-eval-method=double -ffp-eval-method=extended -fsingle-precision-constant \
         -mpc32 -mpc64",
    ),
    (
        Role::Other,
        "-fplugin-arg-* -l% --param% -fp-model% -mllvm! -mthread-model! -meabi! -Wa,* -Wp,* -pthread -pie -no-pie \
         -rdynamic -ansi -s -v -nostdlib -nostartfiles -nodefaultlibs",
    ),
    (Role::Include, "-include@ --include@ -imacros@ -fplugin@ -fpass-plugin@ -load@"),
    (Role::Level, "-O*"),
    (Role::Linker, "-Wl,* -L@ -T@ -z! -u! -framework! -force_load! -filelist!"),
    (
        Role::Preprocessor,
        "-D% -U% -I@ -F@ -isystem@ -iquote@ -idirafter@ -iframework@ -cxx-isystem@ \
         --include-directory@",
    ),
    (Role::Cosmetic, "-W* -w -g* -pedantic* -pipe -fdiagnostics-* -fcolor-diagnostics"),
    (
        Role::Fixed,
        "--target% -target% -arch! --driver-mode=* --sysroot@ -isysroot@ --gcc-toolchain@ \
         -gcc-toolchain@ --gcc-install-dir@ -resource-dir@ --config@ -B@ -specs@ --specs@ \
         -fuse-ld=* -static* -shared -fPIC -fpic -nostdinc* -std=* -stdlib=* -x! -xc -xc++ \
         -fno-fast-math -ffp-contract=off -ffp-model=precise -ffp-model=strict -fsigned-zeros \
         -fno-unsafe-math-optimizations -fno-associative-math -fno-reciprocal-math \
         -fno-finite-math-only -ftrapping-math -fhonor-* -mno-* -mfpmath=sse \
         -fno-tree-vectorize -fno-tree-loop-vectorize -fno-tree-slp-vectorize",
    ),
    (
        Role::Unused,
        "-c -S -E -- -o% --output% -M -MM -MD -MMD -MG -MP -MV -MF% -MT% -MQ% -MJ% -Wp,-M* \
         -fsyntax-only -emit-* --precompile -save-temps* --save-temps* -save-stats* -aux-info% \
         -dumpdir% -dumpbase% -dumpbase-ext% -fdump-* -fopt-info* -fstack-usage -ftime-trace* \
         -fcallgraph-info* -fsave-optimization-record* -foptimization-record-* -gsplit-dwarf* \
         --serialize-diagnostics% -serialize-diagnostics% -dependency-file% -fdeps-* \
         -index-store-path% -working-directory% -fcrash-diagnostics* -fproc-stat-report* \
         -include-pch% -fpch-* -fno-pch-timestamp -fmodule* -fprebuilt-module-path* \
         -frandom-seed* -fdebug-prefix-map* -ffile-prefix-map* -fmacro-prefix-map* \
         -fdebug-compilation-dir% -ffile-compilation-dir% -Wl,-Map* -Wl,-soname* \
         -Wl,--out-implib* -Wl,--dependency-file*",
    ),
    (
        Role::Ignored,
        "-fprofile-* -fcs-profile-* -fauto-profile* -fbranch-probabilities -fmemory-profile* \
         -fcoverage-* -ftest-coverage --coverage -coverage -pg -wrapper!",
    ),
];

/// Those of cl and clang-cl, which take `/` for `-` too.
pub const MSVC: Table = &[
    (Role::Licence, "-fp:fast -fp:contract -arch:IA32 -arch:SSE"),
    (Role::Other, "-MD -MDd -MT -MTd -openmp* -options:*"),
    (Role::Include, "-FI@"),
    (Role::Level, "-O*"),
    (Role::Preprocessor, "-D% -U% -I@ -external:I@"),
    (Role::Cosmetic, "-W* -w* -Z7 -Zi -ZI -FC -FS -MP* -nologo -external:* -diagnostics:*"),
    (Role::Fixed, "-fp:precise -fp:strict -std:* -TC -TP -imsvc@ -winsysroot@ -vctoolsdir@"),
    (
        Role::Unused,
        "-c -E -EP -P -Zs -LD -LDd -o% -Tc% -Tp% -Y* -FA* -FR* -Fr* -Fx -Fa* -Fd* -Fe* -Fi* -Fm* \
         -Fo* -Fp* -Fd:% -Fe:% -Fi:% -Fm:% -Fo:% -Fp:% -doc* -showIncludes* -analyze* \
         -analyze:log% -experimental:log% -sourceDependencies% -sourceDependencies:directives% \
         -scanDependencies% -ifcOutput% -ifcSearchDir% -reference% -interface -internalPartition \
         -pathmap:*",
    ),
];

/// The options of MSVC's linker that name an output, in lower case.
pub const MSVC_LINKER_OUTPUTS: &[&str] = &["out:", "pdb", "implib:", "map", "ilk:", "pgd:", "dll"];

/// rustc's, with `-C x` and `--codegen x` spelt `-Cx`.
pub const RUSTC: Table = &[
    (Role::Licence, "-Cllvm-args=*"),
    (Role::Other, "-l% --cfg% --check-cfg%"),
    (Role::Level, "-O -Copt-level=*"),
    (Role::Cosmetic, "-A% -W% -D% -F% --allow% --warn% --deny% --forbid% -g -Cdebuginfo=*"),
    (Role::Fixed, "--target% --sysroot% -L% -Clinker* -Cpanic=* -Clink-self-contained*"),
    (
        Role::Unused,
        "-o% --out-dir% --emit% --print% --crate-type% --crate-name% --edition% --cap-lints% \
         --remap-path-prefix% -Cincremental=* -Csave-temps*",
    ),
    (Role::Ignored, "-Cprofile-* -Cinstrument-coverage*"),
];

/// How a word matched a pattern.
#[derive(Clone, Copy)]
pub struct Match {
    pub role: Role,
    pub name_length: usize,
    pub takes_next: bool,
    pub is_path: bool,
}

/// A table's names, each with its mark and role.
pub struct Index(HashMap<&'static str, (&'static str, Role)>);

impl Index {
    /// No name is longer.
    const LONGEST: usize = 32;

    pub fn new(table: Table) -> Self {
        let mut names = HashMap::new();
        for &(role, row) in table {
            for pattern in row.split_whitespace() {
                let name = pattern.trim_end_matches(['*', '%', '@', '!']);
                debug_assert!(name.len() <= Self::LONGEST);
                names.insert(name, (&pattern[name.len()..], role));
            }
        }
        Self(names)
    }

    pub fn find(&self, word: &str) -> Option<Match> {
        (2..=word.len().min(Self::LONGEST)).rev().find_map(|name_length| {
            let &(mark, role) = self.0.get(word.get(..name_length)?)?;
            let is_bare = name_length == word.len();
            let takes_next = is_bare && matches!(mark, "%" | "@" | "!");
            (is_bare || !matches!(mark, "" | "!")).then_some(Match {
                role,
                name_length,
                takes_next,
                is_path: mark == "@",
            })
        })
    }
}
