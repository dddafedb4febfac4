//! Cuts a hole out of a picture, so that no time goes on drawing what something else hides.

use bevy::prelude::*;

/// A rectangular piece of a picture.
pub(super) struct Piece {
    /// Where it is in the view.
    pub place: Rect,
    /// The part of the picture that it shows, where the whole runs from 0 to 1 each way.
    pub crop: Rect,
}

impl Piece {
    /// A sprite of this piece of an image that has so many pixels.
    pub fn sprite(&self, image: &Handle<Image>, pixels: UVec2, color: Color) -> Sprite {
        let whole = pixels.as_vec2();
        let rect = Rect::from_corners(self.crop.min * whole, self.crop.max * whole);
        Sprite { rect: Some(rect), ..super::tinted(image, self.place.size(), color) }
    }
}

/// The pieces of `picture` that lie above, below and beside `hole`. With no hole, it is one piece.
pub(super) fn pieces_around(picture: Rect, hole: Option<Rect>) -> Vec<Piece> {
    let Rect { min, max } = picture;
    let places = match hole.map(|hole| hole.intersect(picture)) {
        Some(hole) if !hole.is_empty() => vec![
            Rect::new(min.x, min.y, max.x, hole.min.y),
            Rect::new(min.x, hole.max.y, max.x, max.y),
            Rect::new(min.x, hole.min.y, hole.min.x, hole.max.y),
            Rect::new(hole.max.x, hole.min.y, max.x, hole.max.y),
        ],
        _ => vec![picture],
    };
    let in_picture = |point: Vec2| (point - min) / picture.size();
    let mut pieces = Vec::new();
    for place in places {
        if !place.is_empty() {
            let crop = Rect::from_corners(in_picture(place.min), in_picture(place.max));
            pieces.push(Piece { place, crop });
        }
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_cover_all_but_the_hole_once_and_each_shows_its_own_part() {
        let picture = Rect::new(2.0, 2.0, 10.0, 6.0);
        let holes = [(4, 3, 7, 5), (4, 4, 7, 9), (0, 0, 12, 8), (0, 7, 12, 8), (0, 0, 3, 8)];
        for hole in holes.map(|(a, b, c, d)| IRect::new(a, b, c, d).as_rect()) {
            let pieces = pieces_around(picture, Some(hole));
            for (x, y) in (0..12).flat_map(|x| (0..8).map(move |y| (x, y))) {
                let point = IVec2::new(x, y).as_vec2() + 0.5;
                let covers = pieces.iter().filter(|piece| piece.place.contains(point)).count();
                assert_eq!(covers, usize::from(picture.contains(point) && !hole.contains(point)));
            }
            for Piece { place, crop } in pieces {
                assert_eq!(picture.min + crop.min * picture.size(), place.min);
                assert_eq!(crop.size() * picture.size(), place.size());
            }
        }
    }
}
