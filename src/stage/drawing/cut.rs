//! Layout by cutting pieces off a rectangle.

use crate::nannou::prelude::*;

/// Ways to divide nannou's `Rect`. Each `cut_` returns a strip and leaves the rest in `self`.
pub trait Cut: Sized {
    /// Takes a strip from the top.
    fn cut_top(&mut self, height: f32) -> Self;
    /// Takes a strip from the bottom.
    fn cut_bottom(&mut self, height: f32) -> Self;
    /// Takes a strip from the left.
    fn cut_left(&mut self, width: f32) -> Self;
    /// Takes a strip from the right.
    fn cut_right(&mut self, width: f32) -> Self;
    /// `count` equal columns from left to right, `gap` apart.
    fn columns(self, count: usize, gap: f32) -> Vec<Self>;
    /// `count` equal rows from top to bottom, `gap` apart.
    fn rows(self, count: usize, gap: f32) -> Vec<Self>;
    /// Columns from left to right, `gap` apart, whose widths are as their `shares`.
    fn shares(self, shares: &[f32], gap: f32) -> Vec<Rect>
    where
        Self: Into<Rect>,
    {
        let mut rest: Rect = self.into();
        let unit = (rest.w() - gap * (shares.len() as f32 - 1.0)) / shares.iter().sum::<f32>();
        let mut columns = Vec::new();
        for share in shares {
            columns.push(rest.cut_left(share * unit));
            rest.cut_left(gap);
        }
        columns
    }
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32) -> Self {
        let strip = Rect::from_w_h(self.w(), height.min(self.h())).top_left_of(*self);
        *self = self.pad_top(strip.h());
        strip
    }

    fn cut_bottom(&mut self, height: f32) -> Self {
        let strip = Rect::from_w_h(self.w(), height.min(self.h())).bottom_left_of(*self);
        *self = self.pad_bottom(strip.h());
        strip
    }

    fn cut_left(&mut self, width: f32) -> Self {
        let strip = Rect::from_w_h(width.min(self.w()), self.h()).top_left_of(*self);
        *self = self.pad_left(strip.w());
        strip
    }

    fn cut_right(&mut self, width: f32) -> Self {
        let strip = Rect::from_w_h(width.min(self.w()), self.h()).top_right_of(*self);
        *self = self.pad_right(strip.w());
        strip
    }

    fn columns(self, count: usize, gap: f32) -> Vec<Self> {
        let pitch = (self.w() + gap) / count as f32;
        let first = Rect::from_w_h(pitch - gap, self.h()).top_left_of(self);
        (0..count)
            .map(|index| first.shift_x(pitch * index as f32))
            .collect()
    }

    fn rows(self, count: usize, gap: f32) -> Vec<Self> {
        let pitch = (self.h() + gap) / count as f32;
        let first = Rect::from_w_h(self.w(), pitch - gap).top_left_of(self);
        (0..count)
            .map(|index| first.shift_y(-pitch * index as f32))
            .collect()
    }
}
