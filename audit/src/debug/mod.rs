//! Debug information: where it is kept, and the source lines of an address.

mod dwarf;
mod frame;
mod pdb;

use std::path::{Path, PathBuf};

use object::{File, Object, ObjectKind, ObjectSection};

pub use self::frame::Frame;
use self::pdb::Pdb;
use super::container::{self, MAX_MEBIBYTES};
use super::dotnet::{self, Assembly};
use super::program::Damage;

/// A file of debug information that belongs to an image.
pub enum Companion {
    Dwarf(Vec<u8>),
    Pdb(Pdb),
    /// .NET's kind of PDB.
    Portable(Vec<u8>),
}

impl Companion {
    /// Reads the file or the `.dSYM` bundle at `path`, which must be from the image's own link.
    pub fn open(path: &Path, image: &[u8]) -> Result<Self, Damage> {
        const STALE: &str = "it belongs to another build";
        let assembly = Assembly::open(image);
        let image = File::parse(image).map_err(|_| "only ELF, PE and Mach-O files have one")?;
        let mut bundle = path.join("Contents/Resources/DWARF").read_dir().into_iter().flatten();
        let inner = bundle.next().transpose()?.map(|entry| entry.path());
        let data = samebits_harness::__private::read_bytes(
            inner.as_deref().unwrap_or(path),
            MAX_MEBIBYTES,
        )?;
        if data.starts_with(dotnet::PDB_MAGIC) {
            let is_right = dotnet::check_pdb(&assembly.ok_or(STALE)?, &data)?;
            return Ok(is_right.then_some(Self::Portable(data)).ok_or(STALE)?);
        } else if assembly.is_some_and(|it| !it.is_mixed()) {
            return Err("it is no portable PDB: build with -debug:portable".into());
        } else if data.starts_with(pdb::MAGIC) {
            let guid = image.pdb_info()?.ok_or(STALE)?.guid();
            return Ok(Self::Pdb(
                Pdb::open(data, guid, image.relative_address_base())?.ok_or(STALE)?,
            ));
        }
        for (_, slice) in container::slices(&data)? {
            let debug = File::parse(slice)?;
            let text = |file: &File| {
                file.section_by_name(".text").map(|section| (section.address(), section.size()))
            };
            if debug.build_id()? == image.build_id()?
                && debug.mach_uuid()? == image.mach_uuid()?
                && text(&debug) == text(&image)
            {
                return Ok(Self::Dwarf(slice.into()));
            }
        }
        Err(STALE.into())
    }

    /// Where the image at `path` has its companion, if one lies beside it.
    pub fn beside(path: &Path, image: &[u8]) -> Option<PathBuf> {
        let managed = Assembly::open(image).and_then(|it| it.pdb()).map(|it| it.1.as_bytes());
        let image =
            File::parse(image).ok().filter(|file| file.kind() != ObjectKind::Relocatable)?;
        let pdb = image.pdb_info().ok().flatten().map(|info| info.path());
        let link = image.gnu_debuglink().ok().flatten().map(|(name, _)| name);
        let name = match managed.or(pdb).or(link) {
            Some(name) => String::from_utf8_lossy(name).rsplit(['/', '\\']).next()?.to_owned(),
            None => format!("{}.dSYM", path.file_name()?.to_str()?),
        };
        Some(path.with_file_name(&name)).filter(|path| !name.is_empty() && path.exists())
    }
}

/// The debug information of one image.
pub trait Lines {
    /// The frame of the address's function, and then those inlined into it, from the outside in.
    fn frames(&self, address: u64) -> Result<Vec<Frame>, Damage>;

    /// Where each stretch of code from a `wanted` file begins.
    fn addresses(&self, _wanted: fn(&str) -> bool) -> Vec<u64> {
        Vec::new()
    }
}

/// Stands in for debug information that cannot be read.
pub struct NoLines;

impl Lines for NoLines {
    fn frames(&self, _: u64) -> Result<Vec<Frame>, Damage> {
        Ok(Vec::new())
    }
}

pub fn with_lines<T>(
    image: &[u8],
    companion: Option<&Companion>,
    job: impl FnOnce(&dyn Lines) -> Result<T, Damage>,
) -> Result<T, Damage> {
    match companion {
        Some(Companion::Pdb(pdb)) => pdb.with_lines(job),
        Some(Companion::Dwarf(data)) => dwarf::with_lines(data, job),
        Some(Companion::Portable(_)) | None => dwarf::with_lines(image, job),
    }
}
