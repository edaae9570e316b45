//! The numbers of a dump, which have spellings but no types.

mod decimal;
pub mod digits;
mod retype;
pub mod words;

use samebits_harness::Value;

use self::decimal::Decimal;
use self::digits::Digits;
pub use self::retype::{as_f32, as_f64, is_integer, retype, retype_f32};

/// Below this, every integer is a double.
const DENSE: f64 = (1_u64 << 53) as f64;
/// Two decimals with no more digits than this are never one double.
const SAFE_DIGITS: usize = 15;
/// Enough to tell any two doubles apart; 9 do so for `f32`.
const MOST_DIGITS: usize = 17;
const NAN_F32: u32 = 0x7fc0_0000;
const NAN_F64: u64 = 0x7ff8 << 48;

/// How a dump's writer spells its numbers.
#[derive(Clone, Copy, Default)]
pub struct Style {
    pub is_f32: bool,
    /// Whether its last digit of a double may be another than the nearest, as Grisu2's may.
    pub is_loose: bool,
    /// Whether eight or sixteen hex digits are a float's bits, even without `0x`.
    pub has_hex_words: bool,
    pub has_decimal_commas: bool,
}

/// Reads numbers, and keeps an account of them.
#[derive(Default)]
pub struct Numbers {
    pub style: Style,
    pub digits: Digits,
    /// A hash of how the NaNs were spelled.
    pub nans: u64,
    scratch: String,
}

impl Numbers {
    pub fn new(style: Style) -> Self {
        Self { style, ..Self::default() }
    }

    /// A whole number is an integer, however it is spelled, unless it is large and spelled as a
    /// double. A decimal that no double would be printed as stays the word that it is.
    pub fn read(&mut self, token: &str) -> Option<Value> {
        if let 1..=9 = token.len()
            && let Ok(small) = token.parse::<u32>()
        {
            return Some(Value::Integer(small.into()));
        }
        let unsigned = token.strip_prefix(['-', '+']).unwrap_or(token);
        if let [b'0', b'x' | b'X', ..] = unsigned.as_bytes() {
            return self.hex(token, &unsigned[2..]);
        }
        if !unsigned.is_empty() && unsigned.bytes().all(|byte| byte.is_ascii_digit()) {
            let integer = token.parse::<i64>().map(i128::from).or_else(|_| token.parse());
            return Some(match integer {
                Ok(0) if token.starts_with('-') => double(-0.0),
                Ok(integer) => Value::Integer(integer),
                // As a trace holds it.
                Err(_) => Value::Word(token.into()),
            });
        }
        let number = token.parse::<f64>().ok().or_else(|| as_c_prints_it(token))?;
        if number.is_nan() {
            self.note_nan(token.starts_with('-'));
        }
        let written = self.digits.count(unsigned, number);
        let value = if written > SAFE_DIGITS && number.is_finite() && !self.style.is_f32 {
            self.long(token, number, written)
        } else if (DENSE..2e19).contains(&number.abs()) {
            large(token, number)
        } else {
            plain(number)
        };
        Some(self.narrowed(value))
    }

    /// For a form in which a word may be hex digits without `0x`. `1e500000` is no infinity there.
    pub fn read_bare(&mut self, token: &str) -> Option<Value> {
        if token.len() >= 6 && token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            if self.style.has_hex_words && matches!(token.len(), 8 | 16) {
                return self.bits(token);
            } else if !token.bytes().all(|byte| byte.is_ascii_digit()) {
                return None;
            }
        }
        self.read(token)
    }

    /// A string's value, if it can be nothing but a float's bits or a hex float.
    pub fn read_quoted(&mut self, text: &str) -> Option<Value> {
        let digits = text.trim_start_matches('-').strip_prefix("0x")?;
        self.hex(text, digits).filter(|value| !matches!(value, Value::Word(_)))
    }

    /// `token` has `written` digits, more than a double is sure to keep.
    fn long(&mut self, token: &str, number: f64, written: usize) -> Value {
        let is_dense = number.abs() < DENSE;
        if is_dense
            && written <= MOST_DIGITS
            && decimal::is_nearest(token, number, written, &mut self.scratch)
        {
            return plain(number);
        }
        let decimal = Decimal::of(token);
        let is_double = !decimal.is_long() && decimal.spells(number);
        if !decimal.is_long() && !is_double {
            self.digits.count_stray();
        }
        match decimal.whole() {
            _ if is_double || self.style.is_loose && !decimal.needs_many_digits() => plain(number),
            Some(_) if is_dense => plain(number),
            Some(_) if number.abs() < 2e19 => large(token, number),
            _ => Value::Word(token.into()),
        }
    }

    fn hex(&mut self, token: &str, digits: &str) -> Option<Value> {
        if digits.contains(['p', 'P']) {
            self.digits.has_bits = true;
            let exact = hexf_parse::parse_hexf64(
                token.trim_start_matches('+').trim_end_matches(['f', 'F']),
                false,
            )
            .ok();
            let is_hex = digits.bytes().all(|it| it.is_ascii_hexdigit() || b".pP+-".contains(&it));
            let word = || is_hex.then(|| Value::Word(token.to_ascii_lowercase()));
            return exact.map(|number| self.narrowed(plain(number))).or_else(word);
        }
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        match digits.len() {
            8 | 16 if token.starts_with('0') => self.bits(digits),
            _ if digits.bytes().all(|byte| byte == b'0') => Some(Value::Integer(0)),
            _ => Some(Value::Word(token.to_ascii_lowercase())),
        }
    }

    /// All NaNs are equal, and checksums are not. So only the two usual NaNs are read as floats.
    fn bits(&mut self, digits: &str) -> Option<Value> {
        let value = from_bits(u64::from_str_radix(digits, 16).ok()?, digits.len() == 16);
        self.digits.has_words = true;
        let (is_usual, is_nan) = match value {
            Value::F32(bits) => (bits << 1 == NAN_F32 << 1, f32::from_bits(bits).is_nan()),
            Value::F64(bits) => (bits << 1 == NAN_F64 << 1, f64::from_bits(bits).is_nan()),
            _ => return None,
        };
        if is_usual {
            self.note_nan(!digits.starts_with('7'));
            return Some(if digits.len() == 8 { Value::F32(NAN_F32) } else { Value::F64(NAN_F64) });
        }
        Some(if is_nan { Value::Word(value.to_string()) } else { value })
    }

    fn note_nan(&mut self, is_negative: bool) {
        self.nans = self.nans.wrapping_mul(3).wrapping_add(u64::from(is_negative));
    }

    /// Of a number that is spelled as a float.
    fn narrowed(&self, value: Value) -> Value {
        match value {
            _ if !self.style.is_f32 => value,
            // A large f32 is whole, and its short spelling is another whole number.
            Value::Integer(integer) if integer.unsigned_abs() <= 1 << 24 => value,
            _ => as_f32(&value).unwrap_or(value),
        }
    }
}

fn from_bits(bits: u64, is_wide: bool) -> Value {
    if is_wide { Value::F64(bits) } else { Value::F32(bits as u32) }
}

/// The float whose bits an integer is, with or without a sign.
fn float_of(integer: i128) -> Option<Value> {
    let fits = |least: i64, most: u64| (least.into()..=most.into()).contains(&integer);
    fits(i64::MIN, u64::MAX)
        .then(|| from_bits(integer as u64, !fits(i32::MIN.into(), u32::MAX.into())))
}

/// The float whose bits `integer` is, if `shown` is that float in fewer digits.
pub fn bits_beside(integer: i128, shown: &Value) -> Option<Value> {
    let shown = match *shown {
        Value::F32(bits) => f32::from_bits(bits).into(),
        Value::F64(bits) => f64::from_bits(bits),
        Value::Integer(whole) if whole != 0 && whole != integer => whole as f64,
        _ => return None,
    };
    let float = float_of(integer)?;
    let number = match float {
        Value::F32(bits) => f32::from_bits(bits).into(),
        _ => f64::from_bits(integer as u64),
    };
    let distance = (number - shown).abs();
    // As `%f` prints it, or `%.2f`.
    let is_rounded = |scale: f64| {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-6;
        let is_fraction =
            if shown == 0.0 { scale == 1e6 } else { !is_whole(shown) && shown.abs() * scale > 0.5 };
        distance <= 0.5 / scale && is_fraction && is_whole(shown * scale)
    };
    let least =
        if matches!(float, Value::F32(_)) && shown != 0.0 { f32::from_bits(1).into() } else { 0.0 };
    let is_close = distance <= (1e-5 * number.abs()).max(least)
        || [1e2, 1e3, 1e4, 1e6].into_iter().any(is_rounded);
    (is_close && number.is_finite()).then_some(float)
}

/// A whole number from 0 to 2^64 - 1, in any spelling.
pub fn tick(text: &str) -> Option<u64> {
    text.parse::<f64>().ok().filter(|number| number.is_finite())?;
    Decimal::of(text).whole()?.try_into().ok()
}

fn plain(number: f64) -> Value {
    let is_whole = number.abs() < DENSE && number == (number as i64) as f64;
    match is_whole && number.to_bits() != (-0.0_f64).to_bits() {
        true => Value::Integer((number as i64).into()),
        false => double(number),
    }
}

fn large(token: &str, number: f64) -> Value {
    let decimal = Decimal::of(token);
    match decimal.whole() {
        Some(integer) if !decimal.spells(number) => Value::Integer(integer),
        _ => double(number),
    }
}

/// What `printf` writes besides `nan` and `inf`.
fn as_c_prints_it(token: &str) -> Option<f64> {
    let word = token.trim_start_matches(['-', '+']).as_bytes();
    let has = |start: &str| {
        word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
    };
    if has("1.#inf") {
        return Some(if token.starts_with('-') { f64::NEG_INFINITY } else { f64::INFINITY });
    }
    ["nan(", "1.#ind", "1.#qnan", "1.#snan"].into_iter().any(has).then_some(f64::NAN)
}

fn double(number: f64) -> Value {
    Value::F64(if number.is_nan() { NAN_F64 } else { number.to_bits() })
}
