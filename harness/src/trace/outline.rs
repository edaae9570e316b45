//! Checks a shape, and finds its nodes.

use std::ops::Range;

use super::limits;
use crate::fields::tape::{MAX_DEPTH, Token, token};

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

    pub fn is_leaf(self) -> bool {
        self.end == self.body + 1
    }
}

#[derive(Default)]
pub struct Outline {
    /// Each node before its children.
    pub nodes: Vec<Node>,
    /// The kind of each leaf.
    pub kinds: Vec<u8>,
}

impl Outline {
    pub fn read(&mut self, shape: &[u8]) -> Result<(), &'static str> {
        const MALFORMED: &str = "its containers do not match up";
        self.nodes.clear();
        self.kinds.clear();
        if shape.len() > limits::BYTES {
            return Err("a tick has more than 128 MiB of names");
        }
        // Each open node, and about how long its path is.
        let mut open: Vec<(usize, u64)> = Vec::new();
        let (mut at, mut path_bytes) = (0, 0);
        while self.nodes.is_empty() || !open.is_empty() {
            let (start, mut body) = (at, at);
            let mut found = token(shape, &mut at);
            if let Some(Token::Label(..)) = found {
                body = at;
                found = token(shape, &mut at);
            }
            let path = open.last().map_or(0, |parent| parent.1) + (body - start).max(3) as u64;
            let (leaves, count) = (self.kinds.len() as u32, self.nodes.len());
            let node = Node {
                start: start as u32,
                body: body as u32,
                end: at as u32,
                first_leaf: leaves,
                end_leaf: leaves + 1,
                next: count as u32 + 1,
            };
            match found {
                Some(Token::Leaf(kind)) => {
                    self.kinds.push(kind);
                    self.nodes.push(node);
                    path_bytes += path;
                }
                Some(Token::Open) if open.len() < MAX_DEPTH => {
                    open.push((count, path));
                    self.nodes.push(node);
                }
                Some(Token::Open) => return Err("it nests more than 512 deep"),
                Some(Token::Close) if body == start => {
                    let closed = &mut self.nodes[open.pop().ok_or(MALFORMED)?.0];
                    (closed.end, closed.end_leaf, closed.next) = (node.end, leaves, count as u32);
                }
                _ => return Err(MALFORMED),
            }
            if self.kinds.len() > limits::FIELDS || count > 4 * limits::FIELDS {
                return Err("a tick has more than 4,194,304 fields");
            }
        }
        if path_bytes > limits::PATH_BYTES {
            return Err("a tick has more than 256 MiB of paths");
        }
        if at == shape.len() { Ok(()) } else { Err(MALFORMED) }
    }

    pub fn children(&self, parent: usize) -> impl Iterator<Item = usize> {
        let end = self.nodes[parent].next as usize;
        let within = move |child: usize| (child < end).then_some(child);
        std::iter::successors(within(parent + 1), move |&at| within(self.nodes[at].next as usize))
    }
}
