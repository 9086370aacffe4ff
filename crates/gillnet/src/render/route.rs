//! Where things lie on the grid, and curves between candidates that keep clear of the other digits.

use std::ops::{Add, Mul, Sub};

use gillnet_core::{Candidate, Cell, Digit};

use super::scene::Scene;

pub(super) const CELL: f32 = 72.0;
pub(super) const SIDE: f32 = 9.0 * CELL;
/// The distance between neighbouring candidates of a cell.
const PITCH: f32 = 20.5;
pub(super) const MARK_RADIUS: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn of_cell(cell: Cell) -> Self {
        Self::new(cell.column().offset() as f32 + 0.5, cell.row().offset() as f32 + 0.5) * CELL
    }

    pub fn of_candidate(candidate: Candidate) -> Self {
        let index = candidate.digit.index();
        Self::of_cell(candidate.cell) + Self::new((index % 3) as f32 - 1.0, (index / 3) as f32 - 1.0) * PITCH
    }

    /// Not `hypot`, whose last bit may differ between platforms.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(f32::EPSILON))
    }

    pub fn turned(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy)]
pub(super) struct Curve(pub [Point; 4]);

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self([from, from + (to - from) * 0.3, from + (to - from) * 0.7, to])
    }

    /// From the rim of one mark to the rim of another, bowed sideways near each end.
    fn bowed(from: Point, to: Point, bows: [f32; 2]) -> Self {
        let (along, across) = (to - from, (to - from).unit().turned());
        let near = from + along * 0.25 + across * bows[0];
        let far = to - along * 0.25 + across * bows[1];
        let rim = |centre: Point, toward: Point| centre + (toward - centre).unit() * (MARK_RADIUS + 0.5);
        Self([rim(from, near), near, far, rim(to, far)])
    }

    /// Points along it, about four units apart.
    pub fn samples(self) -> impl Iterator<Item = Point> {
        let [a, b, c, d] = self.0;
        let count = (((b - a).length() + (c - b).length() + (d - c).length()) / 4.0) as usize + 1;
        (0..=count).map(move |index| {
            let t = index as f32 / count as f32;
            let s = 1.0 - t;
            a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
        })
    }
}

/// Chooses a curve for each link in turn, from a map of what it costs to cross each spot.
pub(super) struct Router {
    costs: Vec<u8>,
}

impl Router {
    const SPOT: f32 = 3.0;
    const SPOTS: usize = (SIDE / Self::SPOT) as usize;
    const OFF_GRID: u8 = 12;

    pub fn new(scene: &Scene) -> Self {
        let mut router = Self { costs: vec![0; Self::SPOTS * Self::SPOTS] };
        // A link that runs along the edge of a box would vanish into it.
        for (edge, along) in (0..=3u8).flat_map(|edge| (0..Self::SPOTS).map(move |along| (edge, along))) {
            let point = Point::new(f32::from(edge) * SIDE / 3.0, along as f32 * Self::SPOT);
            [point, Point::new(point.y, point.x)].into_iter().for_each(|point| router.block(point, 3.5, 2));
        }
        for cell in Cell::all() {
            if scene.position.digit(cell).is_some() {
                router.block(Point::of_cell(cell), 17.0, 2);
            }
            for candidate in Digit::all().map(|digit| Candidate::new(cell, digit)) {
                if scene.marks.contains_key(&candidate) {
                    router.block(Point::of_candidate(candidate), MARK_RADIUS + 3.0, 30);
                } else if scene.position.has(candidate) {
                    router.block(Point::of_candidate(candidate), 8.0, 10);
                }
            }
        }
        router
    }

    pub fn route(&mut self, from: Candidate, to: Candidate) -> Curve {
        let (from, to) = (Point::of_candidate(from), Point::of_candidate(to));
        let length = (to - from).length();
        // Neighbouring marks touch, so that only a bow leaves room for an arrow.
        let bows: &[f32] =
            if length < 35.0 { &[22.0, -22.0] } else { &[0.0, 13.0, -13.0, 26.0, -26.0, 44.0, -44.0] };
        let pairs = bows.iter().flat_map(|&near| bows.iter().map(move |&far| [near, far]));
        let cost = |bows: [f32; 2]| {
            let crossed: f32 = Curve::bowed(from, to, bows)
                .samples()
                .filter(|&point| (point - from).length().min((point - to).length()) > MARK_RADIUS + 4.5)
                .map(|point| f32::from(Self::spot(point).map_or(Self::OFF_GRID, |spot| self.costs[spot])))
                .sum();
            crossed + (bows[0].abs() + bows[1].abs()) * 0.08 + (bows[0] - bows[1]).abs() * 0.25
        };
        let best = (pairs.filter(|bows| bows[0] * bows[1] >= 0.0 || length > 2.0 * CELL))
            .map(|bows| (cost(bows), bows))
            .min_by(|a, b| a.0.total_cmp(&b.0));
        let curve = Curve::bowed(from, to, best.map_or([0.0; 2], |(_, bows)| bows));
        curve.samples().for_each(|point| self.block(point, 4.5, 4));
        curve
    }

    fn spot(point: Point) -> Option<usize> {
        let line = |at: f32| (0.0..SIDE).contains(&at).then_some((at / Self::SPOT) as usize);
        Some(line(point.y)?.min(Self::SPOTS - 1) * Self::SPOTS + line(point.x)?.min(Self::SPOTS - 1))
    }

    fn block(&mut self, centre: Point, radius: f32, cost: u8) {
        let reach = (radius / Self::SPOT) as i16;
        for (x, y) in (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y))) {
            let offset = Point::new(x.into(), y.into()) * Self::SPOT;
            if let Some(spot) = Self::spot(centre + offset).filter(|_| offset.length() <= radius) {
                self.costs[spot] = self.costs[spot].max(cost);
            }
        }
    }
}
