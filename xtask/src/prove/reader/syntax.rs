//! Statements, patterns and expressions.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, bail, ensure};
use syn::punctuated::Punctuated;
use syn::{Expr, FnArg, Lit, Member, Pat, Stmt, Token, Type};

use super::items::{Function, last, spell};
use super::{Reader, Value, operators};

/// Where code runs, and the variables that it sees.
#[derive(Clone)]
struct Frame {
    module: String,
    function: String,
    variables: HashMap<String, Value>,
    /// What a `return` gave.
    result: Option<Value>,
}

impl Frame {
    fn new(module: &str, function: &str) -> Self {
        Self {
            module: module.into(),
            function: function.into(),
            variables: HashMap::new(),
            result: None,
        }
    }

    /// A path's text, with the type's name for `Self`.
    fn spell(&self, path: &syn::Path) -> String {
        spell(path).replace("Self", self.function.split("::").next().unwrap_or_default())
    }
}

fn member(member: &Member) -> String {
    match member {
        Member::Named(name) => name.to_string(),
        Member::Unnamed(index) => index.index.to_string(),
    }
}

fn first_name(pattern: &Pat) -> Option<String> {
    match pattern {
        Pat::Ident(name) => Some(name.ident.to_string()),
        Pat::Slice(syn::PatSlice { elems, .. }) | Pat::Tuple(syn::PatTuple { elems, .. }) => {
            first_name(elems.first()?)
        }
        Pat::Struct(fields) => first_name(&fields.fields.first()?.pat),
        _ => None,
    }
}

impl Reader<'_> {
    pub(super) fn constant(&self, module: &str, expression: &Expr) -> Result<Value> {
        self.evaluate(&mut Frame::new(module, ""), expression)
    }

    /// Does what `into` left undone, now that the type is known: makes a `Pair` of a float.
    pub(super) fn convert(&self, function: &Function, arguments: Vec<Value>) -> Result<Vec<Value>> {
        ensure!(
            arguments.len() == function.signature.inputs.len(),
            "`{}` takes other arguments",
            function.name
        );
        let convert = |(input, value): (&FnArg, Value)| match (input, &value) {
            (FnArg::Typed(input), Value::Real(_) | Value::Number(_)) if matches!(&*input.ty, Type::Path(ty) if spell(&ty.path) == "Pair") => {
                self.call("Pair::from", &[value])
            }
            _ => Ok(value),
        };
        function.signature.inputs.iter().zip(arguments).map(convert).collect()
    }

    pub(super) fn run(&self, function: &Function, arguments: Vec<Value>) -> Result<Value> {
        let mut frame = Frame::new(&function.module, &function.name);
        for (input, value) in function.signature.inputs.iter().zip(arguments) {
            let FnArg::Typed(input) = input else {
                self.record(&function.name, "self", &value);
                frame.variables.insert("self".into(), value.spread()?);
                continue;
            };
            // A generic length is that of the array which is passed.
            if let Type::Reference(reference) = &*input.ty
                && let Type::Array(syn::TypeArray { len: Expr::Path(length), .. }) =
                    &*reference.elem
            {
                frame
                    .variables
                    .insert(spell(&length.path), Value::Integer(value.elements()?.len() as i128));
            }
            self.declare(&mut frame, &input.pat, value)?;
        }
        let value = self.block(&mut frame, &function.body)?;
        Ok(frame.result.unwrap_or(value))
    }

    fn block(&self, outer: &mut Frame, block: &syn::Block) -> Result<Value> {
        let (mut frame, mut value) = (outer.clone(), Value::List([].into()));
        for statement in &block.stmts {
            match statement {
                Stmt::Local(syn::Local { pat, init: Some(init), .. }) if init.diverge.is_none() => {
                    let bound = self.evaluate(&mut frame, &init.expr)?;
                    self.declare(&mut frame, pat, bound)?;
                }
                // The compiler has checked these assertions.
                Stmt::Expr(Expr::Const(_), Some(_)) => {}
                Stmt::Expr(expression, _) => value = self.evaluate(&mut frame, expression)?,
                _ => bail!("the prover cannot read this kind of statement"),
            }
            if frame.result.is_some() {
                break;
            }
        }
        outer.result = frame.result;
        Ok(value)
    }

    fn declare(&self, frame: &mut Frame, pattern: &Pat, value: Value) -> Result<()> {
        let variable = format!("{}.{}", frame.function, first_name(pattern).unwrap_or_default());
        let value = match self.cuts.get(&variable) {
            Some(cut) => cut(value).with_context(|| format!("in `{variable}`"))?,
            None => value,
        };
        ensure!(self.bind(frame, pattern, value)?, "`{variable}` does not match its value");
        Ok(())
    }

    /// Whether the pattern matches.
    fn bind(&self, frame: &mut Frame, pattern: &Pat, value: Value) -> Result<bool> {
        let is_rest = |pattern: &Pat| match pattern {
            Pat::Ident(name) => name.subpat.is_some(),
            other => matches!(other, Pat::Rest(_)),
        };
        let parts: Vec<(&Pat, Value)> = match pattern {
            Pat::Ident(name) => {
                self.record(&frame.function, &name.ident.to_string(), &value);
                frame.variables.insert(name.ident.to_string(), value);
                Vec::new()
            }
            Pat::Wild(_) | Pat::Rest(_) => Vec::new(),
            Pat::Type(typed) => vec![(&typed.pat, value)],
            Pat::Struct(syn::PatStruct { fields, .. }) => fields
                .iter()
                .map(|it| Ok((&*it.pat, value.get(&member(&it.member))?)))
                .collect::<Result<_>>()?,
            Pat::Slice(syn::PatSlice { elems, .. }) | Pat::Tuple(syn::PatTuple { elems, .. }) => {
                let mut elements = value.elements()?.to_vec();
                if elems.last().is_some_and(is_rest) {
                    let rest = elements.split_off(elems.len() - 1);
                    elements.push(Value::list(rest));
                }
                if elements.len() != elems.len() {
                    return Ok(false);
                }
                elems.iter().zip(elements).collect()
            }
            _ => bail!("the prover cannot read this kind of pattern"),
        };
        parts
            .into_iter()
            .try_fold(true, |all, (pattern, value)| Ok(all && self.bind(frame, pattern, value)?))
    }

    fn all<'e>(
        &self,
        frame: &mut Frame,
        expressions: impl IntoIterator<Item = &'e Expr>,
    ) -> Result<Vec<Value>> {
        expressions.into_iter().map(|expression| self.evaluate(frame, expression)).collect()
    }

    fn evaluate(&self, frame: &mut Frame, expression: &Expr) -> Result<Value> {
        Ok(match expression {
            Expr::Lit(syn::ExprLit { lit, .. }) => match lit {
                Lit::Float(float) => Value::Number(float.base10_parse()?),
                Lit::Int(int) if int.suffix() == "f64" => Value::Number(int.base10_parse()?),
                Lit::Int(int) => Value::Integer(int.base10_parse()?),
                Lit::Bool(bool) => Value::Bool(bool.value),
                _ => bail!("the prover cannot read this kind of literal"),
            },
            Expr::Path(path) => self.look_up(frame, &frame.spell(&path.path))?,
            Expr::Paren(syn::ExprParen { expr, .. })
            | Expr::Reference(syn::ExprReference { expr, .. })
            | Expr::Unary(syn::ExprUnary { op: syn::UnOp::Deref(_), expr, .. }) => {
                self.evaluate(frame, expr)?
            }
            Expr::Unary(unary) => {
                let name = if matches!(unary.op, syn::UnOp::Neg(_)) { "neg" } else { "not" };
                operators::method(name, &[self.evaluate(frame, &unary.expr)?])?
            }
            Expr::Binary(binary) => {
                let operands = self.all(frame, [&*binary.left, &*binary.right])?;
                operators::binary(binary.op, &operands[0], &operands[1])?
            }
            Expr::Cast(cast) => {
                let Type::Path(ty) = &*cast.ty else { bail!("the prover cannot read this cast") };
                operators::method(
                    &format!("as {}", spell(&ty.path)),
                    &[self.evaluate(frame, &cast.expr)?],
                )?
            }
            Expr::Array(syn::ExprArray { elems, .. })
            | Expr::Tuple(syn::ExprTuple { elems, .. }) => Value::list(self.all(frame, elems)?),
            Expr::Index(index) => {
                operators::method("index", &self.all(frame, [&*index.expr, &*index.index])?)?
            }
            Expr::Field(field) => self.evaluate(frame, &field.base)?.get(&member(&field.member))?,
            Expr::Struct(literal) => {
                let base =
                    self.all(frame, literal.rest.as_deref())?.pop().map(|base| base.spread());
                let mut fields = match base.transpose()? {
                    Some(Value::Struct(_, fields)) => fields,
                    _ => BTreeMap::new(),
                };
                for field in &literal.fields {
                    fields.insert(member(&field.member), self.evaluate(frame, &field.expr)?);
                }
                Value::Struct(last(&frame.spell(&literal.path)).into(), fields)
            }
            Expr::Block(syn::ExprBlock { block, .. })
            | Expr::Const(syn::ExprConst { block, .. }) => self.block(frame, block)?,
            Expr::If(choice) => match (
                operators::decide(&self.evaluate(frame, &choice.cond)?)?,
                &choice.else_branch,
            ) {
                (true, _) => self.block(frame, &choice.then_branch)?,
                (false, Some((_, otherwise))) => self.evaluate(frame, otherwise)?,
                (false, None) => Value::List([].into()),
            },
            Expr::Return(syn::ExprReturn { expr: Some(result), .. }) => {
                let result = self.evaluate(frame, result)?;
                frame.result.insert(result).clone()
            }
            Expr::Call(call) => {
                self.invoke(&self.evaluate(frame, &call.func)?, self.all(frame, &call.args)?)?
            }
            Expr::MethodCall(call) => {
                let arguments = self.all(frame, [&*call.receiver].into_iter().chain(&call.args))?;
                match (call.method.to_string().as_str(), arguments[0].spread()?) {
                    (name, Value::Struct(owner, _)) => {
                        self.call(&format!("{owner}::{name}"), &arguments)?
                    }
                    (name, _) => operators::method(name, &arguments)?,
                }
            }
            Expr::Macro(call) => self.expand(frame, &call.mac)?,
            _ => bail!("the prover cannot read this kind of expression"),
        })
    }

    /// The kernels' two macros, for one lane.
    fn expand(&self, frame: &mut Frame, call: &syn::Macro) -> Result<Value> {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated)?;
        match (spell(&call.path).as_str(), &Vec::from_iter(arguments)[..]) {
            // The proof's cases are held to the compiled kernel's domain.
            ("given", [_, estimate]) => self.evaluate(frame, estimate),
            ("either", [condition, yes, no]) => match self.evaluate(frame, condition)? {
                // The script knows nothing of this choice, and so nothing of what is chosen.
                Value::Samples(_) => Value::each(|i| {
                    let mut frame = frame.clone();
                    frame.variables.values_mut().for_each(|value| *value = value.at(i));
                    Self::new(self.source).expand(&mut frame, call)
                }),
                condition => {
                    self.evaluate(frame, if operators::decide(&condition)? { yes } else { no })
                }
            },
            (name, _) => bail!("the prover cannot read `{name}!`"),
        }
    }

    fn look_up(&self, frame: &Frame, path: &str) -> Result<Value> {
        if let Some(value) = frame.variables.get(path) {
            return Ok(value.clone());
        }
        let path = self.source.resolve(&frame.module, path).unwrap_or_else(|| path.into());
        if self.source.is_constant(&path) {
            return self.source.constant(&path);
        }
        Ok(operators::constant(&path).unwrap_or(Value::Function(path)))
    }

    fn invoke(&self, callee: &Value, arguments: Vec<Value>) -> Result<Value> {
        let Value::Function(path) = callee else { bail!("not a function") };
        match path.as_str() {
            "Float::new" | "Mask::new" | "Float::from_bits" | "f64::from_bits" => {
                operators::method(path, &arguments)
            }
            "Both" => Ok(Value::list(arguments)),
            _ => self.call(path, &arguments),
        }
    }
}
