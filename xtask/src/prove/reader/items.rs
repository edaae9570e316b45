//! The functions and constants in the kernels' files, and which one a name stands for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use syn::{ImplItem, Item, UseTree};

use super::{Reader, Value};
use crate::generated::read_text;
use crate::workspace::in_workspace;

pub struct Function {
    /// Its module's or its type's name, and its own: `exp::double`.
    pub name: String,
    pub module: String,
    pub signature: syn::Signature,
    pub body: syn::Block,
}

/// The parsed source of the math crate's fast path.
#[derive(Default)]
pub struct Source {
    /// By their whole paths. A method's is its type and its name.
    functions: HashMap<String, Rc<Function>>,
    constants: HashMap<String, syn::Expr>,
    values: RefCell<HashMap<String, Value>>,
    /// Each module's imports, as whole paths. That of a glob ends in `*`.
    imports: HashMap<String, Vec<String>>,
}

impl Source {
    /// Reads the checkout. `edit` gets each file's path within `src` and its text, and may change it.
    pub fn read(edit: impl Fn(&str, String) -> String) -> Result<Self> {
        let (root, mut files) = (in_workspace("mathcore/src"), vec!["format.rs".to_owned()]);
        for folder in ["fast", "functions", "tables"] {
            for entry in root.join(folder).read_dir()? {
                files.push(format!("{folder}/{}", entry?.file_name().display()));
            }
        }
        // These are the exact path's, and some have the names of the fast paths' polynomials.
        files.retain(|file| file != "tables/series.rs");
        let mut source = Self::default();
        for file in files {
            let text = edit(&file, read_text(&root.join(&file))?);
            let module = file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::");
            for item in
                syn::parse_file(&text).with_context(|| format!("cannot parse {file}"))?.items
            {
                source.add(&module, item);
            }
        }
        Ok(source)
    }

    fn add(&mut self, module: &str, item: Item) {
        let mut function = |owner: &str, signature: syn::Signature, body: syn::Block| {
            let path = format!("{owner}::{}", signature.ident);
            let name = format!("{}::{}", last(owner), signature.ident);
            self.functions
                .insert(path, Rc::new(Function { name, module: module.into(), signature, body }));
        };
        match item {
            Item::Fn(item) => function(module, item.sig, *item.block),
            Item::Impl(block) => {
                let syn::Type::Path(owner) = *block.self_ty else { return };
                for item in block.items {
                    if let ImplItem::Fn(method) = item {
                        function(&spell(&owner.path), method.sig, method.block);
                    }
                }
            }
            Item::Const(syn::ItemConst { ident, expr, .. })
            | Item::Static(syn::ItemStatic { ident, expr, .. }) => {
                self.constants.insert(format!("{module}::{ident}"), *expr);
            }
            Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                items.into_iter().for_each(|item| self.add(&format!("{module}::{ident}"), item));
            }
            Item::Use(import) => {
                flatten(&import.tree, module, self.imports.entry(module.into()).or_default())
            }
            _ => {}
        }
    }

    /// The whole path of what `path` names in `module`.
    pub(super) fn resolve(&self, module: &str, path: &str) -> Option<String> {
        let own = format!("{module}::{path}");
        if self.functions.contains_key(&own) || self.constants.contains_key(&own) {
            return Some(own);
        }
        let first = path.split("::").next()?;
        let imports = self.imports.get(module)?;
        let named = imports
            .iter()
            .filter(|it| last(it) == first)
            .map(|it| format!("{it}{}", &path[first.len()..]));
        let globs =
            imports.iter().filter_map(|it| Some(format!("{}{path}", it.strip_suffix('*')?)));
        named.chain(globs).find_map(|whole| {
            let (module, name) = whole.rsplit_once("::")?;
            if module == "core::f64::consts" { Some(whole) } else { self.resolve(module, name) }
        })
    }

    /// A function by its whole path, or by its module's or type's name and its own.
    pub(super) fn function(&self, name: &str) -> Result<Rc<Function>> {
        let found = self
            .functions
            .get(name)
            .or_else(|| self.functions.values().find(|it| it.name == name))
            .or_else(|| {
                let (module, name) = name.split_once("::")?;
                self.functions.get(&self.resolve(&format!("functions::{module}"), name)?)
            });
        found.cloned().with_context(|| format!("the kernels have no function `{name}`"))
    }

    pub(super) fn is_constant(&self, path: &str) -> bool {
        self.constants.contains_key(path)
    }

    /// A constant by its whole path, or a generated one by its name alone.
    pub fn constant(&self, name: &str) -> Result<Value> {
        if let Some(value) = self.values.borrow().get(name) {
            return Ok(value.clone());
        }
        let is_it = |path: &str| path == name || last(path) == name && path.starts_with("tables::");
        let found: Vec<_> = self.constants.iter().filter(|it| is_it(it.0)).collect();
        let [(path, expression)] = found[..] else {
            bail!("{} constants are named `{name}`", found.len())
        };
        let module = path.rsplit_once("::").unwrap_or_default().0;
        let value = Reader::new(self)
            .constant(module, expression)
            .with_context(|| format!("in `{path}`"))?;
        self.values.borrow_mut().insert(name.into(), value.clone());
        Ok(value)
    }
}

pub(super) fn last(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// A path without its generic arguments.
pub(super) fn spell(path: &syn::Path) -> String {
    path.segments.iter().map(|segment| segment.ident.to_string()).collect::<Vec<_>>().join("::")
}

/// Adds the whole paths in a `use` tree that follows `prefix`.
fn flatten(tree: &UseTree, prefix: &str, paths: &mut Vec<String>) {
    let join = |name: String| if prefix.is_empty() { name } else { format!("{prefix}::{name}") };
    match tree {
        UseTree::Path(path) => {
            let prefix = match path.ident.to_string().as_str() {
                "crate" => String::new(),
                "core" => "core".into(),
                "super" => prefix.rsplit_once("::").unwrap_or_default().0.into(),
                name => join(name.into()),
            };
            flatten(&path.tree, &prefix, paths);
        }
        UseTree::Name(name) if name.ident == "self" => paths.push(prefix.into()),
        UseTree::Name(name) => paths.push(join(name.ident.to_string())),
        UseTree::Glob(_) => paths.push(join("*".into())),
        UseTree::Group(group) => group.items.iter().for_each(|tree| flatten(tree, prefix, paths)),
        UseTree::Rename(_) => {}
    }
}
