//! JSON: an object for each tick or for each entity, on one line or many, alone or in a log.

pub mod parse;
pub mod scan;
pub mod survey;
#[cfg(test)]
mod tests;

use samebits_harness::trace::Frame;
use xxhash_rust::xxh3::xxh3_64;

use self::scan::{Found, Object, Scanner, Setting};
use super::columns::{Keys, push_id};
use super::counter;
use super::fields::{Facts, Fields, push_index};
use super::lines::{Fault, Lines};
use super::written::{Line, Part, Role, Split, Written};

/// The keys that loggers put a text under.
const LOG_KEYS: [&str; 7] = ["level", "levelname", "severity", "msg", "message", "log", "event"];

#[derive(Clone, Default)]
pub struct Layout {
    pub setting: Setting,
    pub keys: Keys,
    pub untimed: Untimed,
    /// Whether lines that hold no JSON are to be expected.
    pub is_log: bool,
    pub is_program: bool,
    /// Whether they are no JSON Lines.
    pub has_long_objects: bool,
}

/// What an object with no tick is.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Untimed {
    #[default]
    NextTick,
    /// A part of the tick before, unless it looks like a logger's.
    Part,
    Log,
}

impl Object {
    fn get(&self, key: Option<&str>) -> Option<&str> {
        self.members.iter().find(|it| Some(it.key.as_str()) == key).map(|it| it.value.as_str())
    }

    fn is_logged(&self) -> bool {
        self.members.iter().any(|it| it.is_text && LOG_KEYS.contains(&it.key.as_str()))
    }
}

impl Layout {
    pub fn tick_key(&self) -> &str {
        self.keys.tick.as_deref().unwrap_or("tick")
    }

    pub fn split(&self, lines: Lines) -> Box<dyn Split> {
        let scanner = Scanner::new(lines, self.setting.clone());
        Box::new(Objects { scanner, layout: self.clone(), previous: None, stray: None })
    }

    /// `as_rows` puts each object under its id, or its place.
    pub fn read(
        &self,
        tick: u64,
        text: &Written,
        as_rows: bool,
        fields: &mut Fields,
    ) -> Result<(), Fault> {
        let (mut lines, mut object, mut place) = (text.state().peekable(), Vec::new(), 0_usize);
        while let Some(first) = lines.next() {
            object.clear();
            object.push(first);
            object.extend(std::iter::from_fn(|| lines.next_if(|it| it.role == Role::Continues)));
            let mut path = String::new();
            let id = self.keys.id.as_deref().filter(|_| as_rows);
            let id = id.and_then(|key| Some((key, id_of(&object, key)?)));
            match &id {
                Some((key, id)) => push_id(&mut path, key, id),
                None if as_rows => push_index(&mut path, place),
                None => {}
            }
            let top = parse::Top { layout: self, tick: Some(tick), id: id.as_ref().map(|it| it.0) };
            let before = fields.facts.origins.len();
            parse::object(&object, path, top, fields)?;
            place += usize::from(id.is_none() && fields.facts.origins.len() > before);
        }
        Ok(())
    }
}

fn id_of(object: &[Line], key: &str) -> Option<String> {
    let (mut found, mut depth) = (Object::default(), 0);
    object.iter().find_map(|line| {
        scan::scan(line.content, &mut depth, &mut found, |it| it == key);
        found.members.pop().map(|member| member.value).filter(|id| !id.is_empty())
    })
}

/// Reads one object, apart from any tick.
fn alone(text: &Written, layout: &Layout) -> Result<Frame, Fault> {
    let (frame, read) = Fields::gather(0, &mut Facts::default(), |fields| {
        let top = parse::Top { layout, tick: None, id: None };
        parse::object(&text.lines().collect::<Vec<_>>(), String::new(), top, fields)
    });
    read.map(|()| frame)
}

/// The fields of an object that is all of a line.
#[cfg(any(feature = "standalone", test))]
pub fn frame(object: &str, leaving_out: &str) -> Result<Frame, String> {
    let mut text = Written::default();
    text.push((0, 0), Role::Opens, object, object);
    let keys = Keys { stamps: vec![leaving_out.into()], ..Keys::default() };
    alone(&text, &Layout { keys, ..Layout::default() }).map_err(|fault| fault.cause)
}

struct Objects {
    scanner: Scanner,
    layout: Layout,
    previous: Option<u64>,
    /// The first line since the latest object, in a file that had nothing else.
    stray: Option<Fault>,
}

impl Objects {
    /// What the parser has against an object.
    fn fault(&self, text: &Written) -> Fault {
        let fault = alone(text, &self.layout).err();
        fault.unwrap_or_else(|| self.scanner.lines.fault("this object cannot be read"))
    }

    fn other(&mut self, text: &Written, follows_object: bool) -> Result<Part, Fault> {
        let Some(line) = text.lines().next().filter(|_| !self.layout.is_program) else {
            return Ok(Part::Aside);
        };
        let content = line.content.trim();
        let refuse =
            |cause: &str| line.fault(line.content.len() - line.content.trim_start().len(), cause);
        let is_bare = line.shown.len() == line.content.len() && !self.layout.is_log;
        if content == "{" || content.starts_with('{') && is_bare {
            return Err(refuse("expected a key in double quotes after `{`"));
        } else if self.scanner.setting.is_array {
            return Err(refuse("expected an object, as the array's other elements are"));
        } else if follows_object && !self.layout.is_log {
            return Err(refuse("expected another object, or the end of the line"));
        } else if content.contains("\":") && content.ends_with(['}', ',']) && !content.contains('{')
        {
            return Err(refuse("this is the end of an object, and its start is lost"));
        } else if is_bare && self.stray.is_none() {
            let shown: String = content.chars().take(60).collect();
            self.stray = Some(refuse(&format!(
                "`{}` is not JSON, and no state follows",
                shown.escape_debug()
            )));
        }
        Ok(Part::Aside)
    }

    fn object(&mut self, text: &mut Written, object: &Object) -> Result<Part, Fault> {
        let (layout, lines) = (&self.layout, &self.scanner.lines);
        let written = object.get(Some(layout.tick_key()));
        let tick = written.and_then(|it| counter::tick(it, layout.keys.in_thousandths));
        let is_log = match layout.untimed {
            Untimed::NextTick => false,
            Untimed::Part => {
                object.is_logged() && object.get(Some("event")).is_none() || self.previous.is_none()
            }
            Untimed::Log => true,
        };
        if written.is_none() && is_log && (object.is_whole || layout.is_program && lines.is_whole) {
            text.set_aside();
            return Ok(Part::Aside);
        }
        if let Some(column) = lines.misencoded.filter(|_| !layout.is_program) {
            return Err(Fault { column: Some(column), ..lines.fault("the text is not UTF-8") });
        }
        let is_cut =
            self.scanner.is_at_the_end() && (!lines.is_whole || text.lines().nth(1).is_some());
        if !object.is_whole
            && is_cut
            && self.previous.is_some()
            && parse::breaks_off(&self.fault(text))
        {
            return Ok(Part::Cut { tick });
        } else if !object.is_whole || tick.is_none() && written.is_some() {
            return Err(self.fault(text));
        }
        let tick = tick.unwrap_or_else(|| match (layout.untimed, self.previous) {
            (Untimed::NextTick, _)
                if layout.setting.is_array && layout.setting.wrapped.is_none() =>
            {
                self.scanner.arrays.saturating_sub(1)
            }
            (Untimed::NextTick, previous) => previous.map_or(0, |it| it.saturating_add(1)),
            (_, previous) => previous.unwrap_or(0),
        });
        self.layout.is_log |= self.stray.take().is_some();
        self.previous = Some(tick);
        Ok(match object.get(self.layout.keys.id.as_deref()) {
            Some(id) => Part::Opens { tick, key: xxh3_64(id.as_bytes()), is_id: true },
            None => Part::Opens {
                tick,
                key: object.keys,
                is_id: written.is_none() && self.layout.keys.tick.is_some(),
            },
        })
    }
}

impl Split for Objects {
    fn next(&mut self, text: &mut Written) -> Result<Option<Part>, Fault> {
        let layout = &self.layout;
        let wants = |key: &str| {
            let is_log_key = || layout.untimed == Untimed::Part && LOG_KEYS.contains(&key);
            key == layout.tick_key() || Some(key) == layout.keys.id.as_deref() || is_log_key()
        };
        match self.scanner.next(text, wants)? {
            Some(Found::Object(object)) => self.object(text, &object).map(Some),
            Some(Found::Other { follows_object }) => self.other(text, follows_object).map(Some),
            Some(Found::Wrapping) => Ok(Some(Part::Aside)),
            None => self.stray.take().map_or(Ok(None), Err),
        }
    }

    fn lines(&mut self) -> &mut Lines {
        &mut self.scanner.lines
    }

    fn has_prefixes(&self) -> bool {
        self.scanner.setting.prefix.is_seen
    }
}
