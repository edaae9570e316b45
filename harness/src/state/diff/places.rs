//! The order of the things that differ, and where each is in the two frames.

use super::Difference;

const MOST_PLACES: usize = 100;

/// Where something that differs is in each state.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// As one of the difference's lists has it.
    pub path: String,
    /// The number of its first field in each frame that has it.
    pub fields: [Option<usize>; 2],
}

/// Those of a [`Difference`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum List {
    Changed,
    Missing,
    Added,
    Reordered,
}

/// Stands for the next element of a list.
pub struct Entry {
    pub list: List,
    /// How early its frame has it.
    pub rank: u32,
    pub leaves: [Option<u32>; 2],
}

/// Where the first hundred things that differ are.
pub fn places_of(difference: &Difference) -> &[Place] {
    &difference.places
}

impl Difference {
    /// Notes the places. In a log the cause comes before its effects, whatever their paths, so its
    /// differences go `by_rank`.
    pub(super) fn arrange(&mut self, mut entries: Vec<Entry>, by_rank: bool) {
        if by_rank && !entries.is_sorted_by_key(|entry| entry.rank) {
            sort(&mut self.changed, List::Changed, &entries);
            sort(&mut self.missing, List::Missing, &entries);
            sort(&mut self.added, List::Added, &entries);
            sort(&mut self.reordered, List::Reordered, &entries);
            entries.sort_by_key(|entry| entry.rank);
        }
        let mut counts = [0; 4];
        for Entry { list, leaves, .. } in entries.into_iter().take(MOST_PLACES) {
            let index = counts[list as usize];
            counts[list as usize] += 1;
            let path = match list {
                List::Changed => &self.changed[index].path,
                List::Missing => &self.missing[index].path,
                List::Added => &self.added[index].path,
                List::Reordered => &self.reordered[index].path,
            };
            let fields = leaves.map(|leaf| leaf.map(|leaf| leaf as usize));
            self.places.push(Place { path: path.clone(), fields });
        }
    }
}

fn sort<T>(elements: &mut Vec<T>, list: List, entries: &[Entry]) {
    let ranks = entries.iter().filter(|entry| entry.list == list).map(|entry| entry.rank);
    let mut ranked: Vec<_> = ranks.zip(std::mem::take(elements)).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    *elements = ranked.into_iter().map(|(_, element)| element).collect();
}
