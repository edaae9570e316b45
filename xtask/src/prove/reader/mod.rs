//! Runs the math crate's own source on terms of a script, so that a proof is of the shipped steps.
//!
//! It knows the part of Rust that the kernels use. Anything else is an error, never a guess.

mod items;
mod operators;
mod primitives;
mod syntax;
mod value;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result};

pub use items::Source;
pub use value::Value;

use super::script::Real;

/// Stands in for a function. It gets the arguments, and the result at each sample.
type Contract<'a> = Rc<dyn Fn(&[Value], Value) -> Result<Value> + 'a>;

/// Replaces a variable's value where it is bound.
type Cut<'a> = Rc<dyn Fn(Value) -> Result<Value> + 'a>;

/// One run of a kernel.
pub struct Reader<'a> {
    source: &'a Source,
    contracts: HashMap<&'static str, Contract<'a>>,
    cuts: HashMap<String, Cut<'a>>,
    /// Each variable's values, by `function.variable`.
    locals: RefCell<HashMap<String, Vec<Value>>>,
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self { source, contracts: HashMap::new(), cuts: HashMap::new(), locals: RefCell::default() }
    }

    /// Puts what is known of a function, such as `logarithm::split`, in the place of its body.
    pub fn contract(
        &mut self,
        function: &'static str,
        contract: impl Fn(&[Value], Value) -> Result<Value> + 'a,
    ) {
        self.contracts.insert(function, Rc::new(contract));
    }

    /// Replaces what a `let` or a call binds to `function.variable`. A pattern goes by its first name.
    pub fn cut(&mut self, variable: &str, cut: impl Fn(Value) -> Result<Value> + 'a) {
        self.cuts.insert(variable.into(), Rc::new(cut));
    }

    /// Calls a function by its module or type and its name, such as `exp::double` or `Pair::divide`.
    pub fn call(&self, function: &str, arguments: &[Value]) -> Result<Value> {
        self.apply(&*self.source.function(function)?, arguments.to_vec())
    }

    /// The last value of `function.variable`. A function's result is `function.return`.
    pub fn local(&self, variable: &str) -> Result<Value> {
        self.locals(variable).pop().with_context(|| format!("the kernel has no `{variable}`"))
    }

    /// Every value of `function.variable`, in order.
    pub fn locals(&self, variable: &str) -> Vec<Value> {
        self.locals.borrow().get(variable).cloned().unwrap_or_default()
    }

    pub fn real(&self, variable: &str) -> Result<Real> {
        self.local(variable)?.real().with_context(|| format!("in `{variable}`"))
    }

    fn record(&self, function: &str, variable: &str, value: &Value) {
        self.locals
            .borrow_mut()
            .entry(format!("{function}.{variable}"))
            .or_default()
            .push(value.clone());
    }

    fn apply(&self, function: &items::Function, arguments: Vec<Value>) -> Result<Value> {
        let arguments = self.convert(function, arguments)?;
        let at_samples = || {
            Value::each(|i| {
                Self::new(self.source).run(function, arguments.iter().map(|it| it.at(i)).collect())
            })
        };
        let result = if let Some(contract) = self.contracts.get(function.name.as_str()) {
            contract(&arguments, at_samples()?)
        } else if let Some(result) = primitives::model(&function.name, &arguments, at_samples)? {
            Ok(result)
        } else {
            self.run(function, arguments.clone())
        };
        let result = result.with_context(|| format!("in `{}`", function.name))?;
        self.record(&function.name, "return", &result);
        Ok(result)
    }
}
