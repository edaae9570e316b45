//! Which of a file's imports the loader will take from the override.

use std::collections::HashSet;
use std::path::Path;

use object::{BinaryFormat, File, Object, ObjectKind, ObjectSymbol};

use super::native::{c_name, text};
use super::roles::{self, Role};

/// One of the linked ELF files that were given.
struct Module {
    name: String,
    is_program: bool,
    /// The libraries that it names, in their order.
    needs: Vec<String>,
    /// The override's functions that it exports.
    offers: HashSet<String>,
}

/// ELF's loader searches the program and then its libraries, whichever of them asks.
#[derive(Default)]
pub struct Process(Vec<Module>);

pub fn is_override(library: &str) -> bool {
    library.contains("samebits_override_c.")
}

/// A position-independent program differs from a library by naming a loader.
pub fn is_program(file: &File) -> bool {
    file.kind() == ObjectKind::Executable
        || (file.section_by_name(".interp").is_some() && file.entry() != 0)
}

pub fn exports_override(file: &File) -> bool {
    let exports = exports(file);
    roles::are_the_overrides(|name| exports.contains(name))
}

fn exports(file: &File) -> HashSet<String> {
    let defined = file.dynamic_symbols().filter(|symbol| !symbol.is_undefined());
    defined.flat_map(|symbol| symbol.name_bytes()).map(text).collect()
}

impl Module {
    fn read(name: String, file: &File) -> Self {
        let mut offers = exports(file);
        let is_whole = roles::are_the_overrides(|name| offers.contains(name));
        offers.retain(|name| roles::is_overridden(name));
        let mut names = file.symbols().flat_map(|symbol| symbol.name());
        if !offers.is_empty()
            && !is_whole
            && !names.any(|name| roles::of_definition(name) == Role::Samebits)
        {
            offers.clear();
        }
        let libraries = file.import_libraries().into_iter().flatten().flatten();
        let needs = libraries.map(|library| text(library.name())).collect();
        Self { name, is_program: is_program(file), needs, offers }
    }
}

impl Process {
    /// Any other kind of file is passed over.
    pub fn add(&mut self, path: &Path, data: &[u8]) {
        let Ok(file) = File::parse(data) else { return };
        if file.format() == BinaryFormat::Elf && file.kind() != ObjectKind::Relocatable {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            self.0.push(Module::read(name.into(), &file));
        }
    }

    /// Whether the override comes before libm, in this program's search for the symbol.
    fn covers(&self, program: &Module, symbol: &str) -> bool {
        let offers = |library: &String| {
            let given = self
                .0
                .iter()
                .find(|it| library.ends_with(&it.name) || it.name.starts_with(library));
            // The override of an earlier release has fewer functions.
            given.map_or(is_override(library), |module| module.offers.contains(symbol))
        };
        let mut before_libm = program.needs.iter().take_while(|it| !it.starts_with("libm."));
        program.offers.contains(symbol) || before_libm.any(offers)
    }

    /// A library's imports are the override's only if they are so in every program that was given.
    pub fn overridden_imports(&self, data: &[u8]) -> HashSet<String> {
        let Ok(file) = File::parse(data) else { return HashSet::new() };
        let own = is_program(&file).then(|| Module::read(String::new(), &file));
        let hosts: Vec<&Module> = match &own {
            Some(own) => vec![own],
            None => self.0.iter().filter(|module| module.is_program).collect(),
        };
        if file.format() == BinaryFormat::Elf {
            let names = file.dynamic_symbols().flat_map(|symbol| symbol.name_bytes()).map(text);
            let is_covered = |name: &String| hosts.iter().all(|host| self.covers(host, name));
            names
                .filter(|name| !hosts.is_empty() && roles::is_overridden(name))
                .filter(is_covered)
                .collect()
        } else {
            // The other formats name each import's library.
            let imports = file.imports().into_iter().flatten().flatten();
            let ours = imports.filter(|import| is_override(&text(import.library())));
            let names = ours.flat_map(|import| import.name().into_name());
            names.map(|it| c_name(&file, it)).filter(|name| roles::is_overridden(name)).collect()
        }
    }
}
