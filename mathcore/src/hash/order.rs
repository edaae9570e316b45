//! Which sequences have no order. serde shows a set as a sequence, but hands the collection itself
//! to `collect_seq`, where the name of its type gives it away.

/// Which collections count as sets without the adapter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sets {
    /// Those whose order changes from run to run, and so never had a hash that could be stored.
    #[default]
    Random,
    /// Every hash set and heap.
    All,
}

const HASH_SET: &str = "::HashSet<";

impl Sets {
    /// Whether the order of a collection `C` means nothing. `is_marked` is for the adapter.
    #[inline(always)]
    pub fn is_unordered<C>(self, is_marked: bool, length: usize) -> bool {
        let name = core::any::type_name::<C>();
        if !is_marked && (name.starts_with("&alloc::vec::") || name.starts_with("&[")) {
            return false;
        }
        self.judge(name, is_marked, length)
    }

    #[inline(never)]
    fn judge(self, name: &str, is_marked: bool, length: usize) -> bool {
        // Both names have this letter, which is far quicker to look for.
        let before = name.as_bytes().contains(&b'H').then(|| self.path_to_set(name));
        let Some(before) = before.flatten() else { return is_marked };
        if !before.contains(['<', '[']) {
            is_marked || self == Self::All || length > 1
        } else {
            // On a list of sets, the adapter is meant for the sets.
            is_marked && before.contains('(')
        }
    }

    /// What a type's name has before the first set in it.
    fn path_to_set(self, name: &str) -> Option<&str> {
        let hashed = name.split_once(HASH_SET).filter(|it| self == Self::All || is_random(it.1));
        let heap = name.split_once("::BinaryHeap<").filter(|_| self == Self::All);
        hashed.into_iter().chain(heap).map(|it| it.0).min_by_key(|before| before.len())
    }
}

/// Whether a hash set with these generic arguments has a hasher with a random seed.
fn is_random(arguments: &str) -> bool {
    let mut depth = 0_u32;
    let end = arguments.find(|character| {
        match character {
            ',' | '>' if depth == 0 => return true,
            '<' | '(' | '[' => depth += 1,
            '>' | ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        false
    });
    let hasher = &arguments[end.unwrap_or(0)..];
    !hasher.starts_with(',')
        || hasher.contains("RandomState")
        || hasher.contains("DefaultHashBuilder")
}
