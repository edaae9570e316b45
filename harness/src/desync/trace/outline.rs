//! Checks a shape, and finds its nodes.

use std::ops::Range;

use super::folded::{Piece, Pieces};
use super::limits;
use crate::state::flatten::tape::{FOLDED, MAX_DEPTH, Token, token};

/// Offsets into the shape, and positions among its leaves and nodes.
#[derive(Clone, Copy)]
pub struct Node {
    pub start: u32,
    /// After the label.
    pub body: u32,
    pub end: u32,
    pub first_leaf: u32,
    pub end_leaf: u32,
    /// The node after this one and all that it holds.
    pub next: u32,
    /// How many bytes folding has saved before it.
    pub saved: u32,
}

/// The number of the piece that stands at this place of a shape, if one does.
#[inline]
pub fn folded_at(shape: &[u8], at: usize) -> Option<u64> {
    match shape.get(at..)?.first_chunk::<9>()? {
        [FOLDED, number @ ..] => Some(u64::from_le_bytes(*number)),
        _ => None,
    }
}

impl Node {
    pub fn label(self) -> Range<usize> {
        self.start as usize..self.body as usize
    }

    pub fn contents(self) -> Range<usize> {
        self.body as usize..self.end as usize
    }

    pub fn leaves(self) -> Range<usize> {
        self.first_leaf as usize..self.end_leaf as usize
    }

    /// Where it starts in the whole shape.
    pub fn unfolded(self) -> usize {
        (self.start + self.saved) as usize
    }

    pub fn is_leaf(self) -> bool {
        self.end == self.body + 1
    }
}

#[derive(Clone, Copy)]
struct Container {
    index: usize,
    /// About how long its path is.
    path: u64,
    path_bytes_before: u64,
}

#[derive(Clone, Default)]
pub struct Outline {
    /// Each node before its children.
    pub nodes: Vec<Node>,
    /// The kind of each leaf.
    pub kinds: Vec<u8>,
    /// A reader needs only the kinds, so a node then forgets those within it.
    pub is_shallow: bool,
    /// About how long the paths of its leaves are in all.
    pub path_bytes: u64,
    saved: u32,
}

impl Outline {
    /// The walk that folds a shape has checked its depth.
    pub fn read(&mut self, shape: &[u8], pieces: &Pieces) -> Result<(), &'static str> {
        const MALFORMED: &str = "its containers do not match up";
        self.nodes.clear();
        self.kinds.clear();
        (self.saved, self.path_bytes) = (0, 0);
        let mut open: Vec<Container> = Vec::new();
        // The container that has just been closed, and the bytes that it added to `path_bytes`.
        let mut sibling: Option<(Container, u64)> = None;
        let (mut at, mut last_piece) = (0, None::<&Piece>);
        while self.nodes.is_empty() || !open.is_empty() {
            if shape.len() + self.saved as usize > limits::BYTES {
                return Err("a tick has more than 128 MiB of names");
            }
            let (start, mut body) = (at, at);
            let mut found = token(shape, &mut at);
            if let Some(Token::Label(..)) = found {
                body = at;
                found = token(shape, &mut at);
            }
            let path = open.last().map_or(0, |parent| parent.path) + (body - start).max(3) as u64;
            let (leaves, count) = (self.kinds.len() as u32, self.nodes.len());
            let node = Node {
                start: start as u32,
                body: body as u32,
                end: at as u32,
                first_leaf: leaves,
                end_leaf: leaves + 1,
                next: count as u32 + 1,
                saved: self.saved,
            };
            let is_alike = |(sibling, _): &(Container, u64)| {
                matches!(found, Some(Token::Open))
                    && shape[body..].starts_with(&shape[self.nodes[sibling.index].contents()])
            };
            let twin = sibling.take().filter(is_alike);
            match (found, twin) {
                // Most entities have the shape of the one before, which is quicker to copy.
                (_, Some((twin, bytes))) => {
                    let copy = self.repeat(twin.index, node);
                    let leaves = copy.leaves().len() as u64;
                    self.path_bytes += bytes - leaves * twin.path + leaves * path;
                    at = copy.end as usize;
                    sibling = Some((twin, bytes));
                }
                (Some(Token::Leaf(kind)), _) => {
                    self.kinds.push(kind);
                    self.nodes.push(node);
                    self.path_bytes += path;
                }
                (Some(Token::Open), _) if open.len() < MAX_DEPTH => {
                    open.push(Container { index: count, path, path_bytes_before: self.path_bytes });
                    self.nodes.push(node);
                }
                (Some(Token::Open), _) => return Err("it nests more than 512 deep"),
                (Some(Token::Close), _) if body == start => {
                    let container = open.pop().ok_or(MALFORMED)?;
                    sibling = Some((container, self.path_bytes - container.path_bytes_before));
                    if self.is_shallow {
                        self.nodes.truncate(container.index + 1);
                    }
                    let next = self.nodes.len() as u32;
                    let closed = &mut self.nodes[container.index];
                    (closed.end, closed.end_leaf, closed.next) = (node.end, leaves, next);
                }
                _ => {
                    let number = folded_at(shape, body).ok_or(MALFORMED)?;
                    last_piece =
                        last_piece.filter(|it| it.number == number).or_else(|| pieces.get(number));
                    at = self.add_piece(last_piece.ok_or(MALFORMED)?, node, path);
                }
            }
            if self.kinds.len() > limits::FIELDS || self.nodes.len() > 4 * limits::FIELDS {
                return Err("a tick has more than 4,194,304 fields");
            }
        }
        if self.path_bytes > limits::PATH_BYTES {
            return Err("a tick has more than 512 MiB of paths");
        }
        if at == shape.len() { Ok(()) } else { Err(MALFORMED) }
    }

    /// Adds a folded node that begins as `node` does, and gives its end.
    fn add_piece(&mut self, Piece { shape, outline, .. }: &Piece, node: Node, path: u64) -> usize {
        self.kinds.extend_from_slice(&outline.kinds);
        self.nodes.push(Node { end: node.body + 9, end_leaf: self.kinds.len() as u32, ..node });
        self.saved += shape.len() as u32 - 9;
        // Its own outline has counted three bytes for the step to it.
        self.path_bytes += outline.path_bytes + (path - 3) * outline.kinds.len() as u64;
        node.body as usize + 9
    }

    /// Adds a node that begins as `new` does, and has the same contents as an earlier one.
    fn repeat(&mut self, earlier: usize, new: Node) -> Node {
        let (old, index) = (self.nodes[earlier], self.nodes.len());
        let (bytes, leaves) = (new.body - old.body, new.first_leaf - old.first_leaf);
        self.saved += self.saved_after(earlier) - old.saved;
        self.kinds.extend_from_within(old.leaves());
        self.nodes.extend_from_within(earlier..old.next as usize);
        for node in &mut self.nodes[index..] {
            *node = Node {
                start: node.start + bytes,
                body: node.body + bytes,
                end: node.end + bytes,
                first_leaf: node.first_leaf + leaves,
                end_leaf: node.end_leaf + leaves,
                next: node.next + (index - earlier) as u32,
                saved: node.saved + (new.saved - old.saved),
            };
        }
        self.nodes[index].start = new.start;
        self.nodes[index]
    }

    fn saved_after(&self, node: usize) -> u32 {
        self.nodes.get(self.nodes[node].next as usize).map_or(self.saved, |next| next.saved)
    }

    /// Where a node's contents are in the whole shape.
    pub fn unfolded_contents(&self, index: usize) -> Range<usize> {
        let node = self.nodes[index];
        (node.body + node.saved) as usize..(node.end + self.saved_after(index)) as usize
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = self.nodes[parent].next as usize;
        let within = move |child: usize| (child < end).then_some(child);
        std::iter::successors(within(parent + 1), move |&at| within(self.nodes[at].next as usize))
    }
}
