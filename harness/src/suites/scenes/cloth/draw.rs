//! The flag and the screens, as chequered quadrilaterals.

use samebits::F32;

use super::sheet::{Cut, Node};
use super::{Cloth, flag, screen};
use crate::suites::scenes::picture::{Picture, Point, point, project};

fn draw_sheet(picture: &mut Picture, cut: &Cut, nodes: &[Node<F32>], origin: Point, group: u8) {
    let seen = |index: usize| project(cut.position(nodes, index));
    let mut cells: Vec<_> = cut.ends(1, 1).collect();
    cells.sort_by(|a, b| seen(a.0).1.total_cmp(&seen(b.0).1));
    for (first, last) in cells {
        let chequer = (first % cut.columns + first / cut.columns) % 2;
        let corners = [first, first + 1, last, last - 1].map(|index| origin + seen(index).0);
        picture.polygon(group + chequer as u8, corners);
    }
}

pub fn picture() -> Picture {
    let caption = "The flag in the wind, and the two screens that die away into subnormal numbers.";
    let mut picture = Picture::new(caption, [[-0.4, -1.0], [1.5, 0.9]]);
    let mut world = Cloth::<F32>::new();
    picture.advance(&mut world, 300);
    picture.line(0, [point(0.0, -0.95), point(0.0, 0.75)]);
    for (screen, x) in world.screens.iter().zip([0.25, 0.8]) {
        draw_sheet(&mut picture, &screen::CUT, &screen.nodes, point(x, -0.85), 3);
    }
    draw_sheet(&mut picture, &flag::CUT, &world.flag.nodes, Point::ZERO, 1);
    picture
}
