//! A random level as a level file.

use super::Design;
use super::pieces::Spawn;
use crate::model::color_name;
use crate::model::grid::{Grid, Spot};
use crate::model::thing::Declared;

fn column_name(x: i32) -> char {
    (b'a' + x as u8) as char
}

fn cell_names<'a>(cells: impl IntoIterator<Item = &'a Spot>) -> String {
    cells.into_iter().map(|&(x, y)| format!("{}{}", column_name(x), y + 1)).collect::<Vec<_>>().join(" ")
}

fn pair_names(key: &str, pairs: &[(Spot, Spot)]) -> Option<String> {
    let names: Vec<_> = pairs.iter().map(|(a, b)| cell_names([a, b]).replace(' ', "-")).collect();
    (!names.is_empty()).then(|| format!("{key} = '{}'", names.join(" ")))
}

fn joined(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

impl Declared {
    fn text(&self) -> String {
        let flag = |is_set: bool, line: &str| is_set.then(|| line.to_owned());
        joined([
            Some(format!("[pieces.{}]\ntoken = '{}'\non = '{}'", self.name, self.token, self.on)),
            ["board", "cover"].contains(&self.on).then(|| format!("hit_by = {:?}", self.hit_by)),
            self.color.map(|color| format!("color = '{}'", color_name(color))),
            self.opened_by.as_ref().map(|key| format!("opened_by = '{key}'")),
            self.bursts.map(|shape| format!("bursts = '{shape}'")),
            (self.size != (1, 1)).then(|| format!("size = '{}x{}'", self.size.0, self.size.1)),
            self.leaves.map(|left| format!("leaves = '{left}'")),
            self.makes.map(|(made, every)| format!("makes = '{made}'\nevery = {every}")),
            flag(self.stops_lines, "stops_lines = true"),
            flag(self.falls, "falls = true"),
            flag(self.counts_layers, "counts = 'layers'"),
            flag(self.grows, "grows = true"),
            flag(self.countdown, "countdown = true"),
        ])
    }
}

impl Spawn {
    fn text(&self) -> String {
        let letters =
            |columns: &Vec<i32>| columns.iter().map(|&x| format!("{} ", column_name(x))).collect::<String>();
        joined([
            Some(format!("[[spawn]]\npiece = '{}'\nat_once = {}", self.piece, self.at_once)),
            self.total.map(|total| format!("total = {total}")),
            (self.every > 0).then(|| format!("every = {}", self.every)),
            (self.percent < 100).then(|| format!("chance = 0.{:02}", self.percent)),
            self.columns.as_ref().map(|columns| format!("columns = '{}'", letters(columns))),
            self.at.as_ref().map(|cells| format!("at = '{}'", cell_names(cells))),
        ])
    }
}

impl Design {
    pub fn text(&self) -> String {
        let grid = |key, rows: Vec<String>| format!("{key} = '''\n{}\n'''", rows.join("\n"));
        let (board, shape) = (&self.board, &self.shape);
        let mut lines =
            vec![format!("mode = '{}'\nrun = {}", self.mode, self.run), grid("board", board.rows())];
        lines.extend(self.moves.map(|moves| format!("moves = {moves}")));
        if self.mode == "capsule" {
            lines.push(format!("speed = '{}'", ["low", "medium", "high"][self.speed]));
            lines.push(format!("capsules = '{}'", self.capsules.join(" ")));
            return lines.join("\n");
        }
        let either = |flag, on, off| if flag { on } else { off };
        lines.extend([
            format!("colors = {:?}", self.colors.iter().copied().map(color_name).collect::<Vec<_>>()),
            format!("weights = {{ {} = {} }}", color_name(self.colors[0]), self.weight),
            format!("match = '{}'", either(self.groups, "group", "line")),
            format!("refill = '{}'", either(self.refills, "random", "none")),
            format!("stuck = '{}'", either(self.shuffles, "shuffle", "end")),
            format!("specials = '{}'\ndiagonal = {}", self.specials, self.diagonal),
        ]);
        let buried_at =
            |spot| self.buried.iter().find(|(_, cells)| cells.contains(&spot)).map(|&(own, _)| own);
        let has_covers = !board.find(|thing| thing.cover.is_some()).is_empty();
        let has_rockets = self.specials == "rockets";
        let optional = [
            (!self.jelly.is_empty()).then(|| grid("jelly", board.rows_of(|spot| self.jelly.get(&spot)))),
            (!self.queue.is_empty()).then(|| grid("queue", Grid(self.queue.clone()).rows())),
            has_covers.then(|| grid("cover", board.rows_of(|spot| board.get(spot).cover))),
            (!self.buried.is_empty()).then(|| grid("buried", board.rows_of(buried_at))),
            self.paint.as_ref().map(|paint| grid("paint", board.rows_of(|spot| paint.get(&spot).map(|_| 1)))),
            self.exits.as_ref().map(|exits| format!("exits = '{}'", cell_names(exits))),
            (!shape.gravity.is_empty())
                .then(|| grid("gravity", board.rows_of(|spot| shape.gravity.get(&spot)))),
            pair_names("portals", &shape.portals),
            pair_names("fences", &shape.fences),
            shape.sources.as_ref().map(|sources| format!("sources = '{}'", cell_names(sources))),
            (!shape.belts.is_empty())
                .then(|| format!("belts = {:?}", Vec::from_iter(shape.belts.iter().map(cell_names)))),
            (self.prism_beside != has_rockets).then(|| format!("prism_beside = {}", self.prism_beside)),
            (self.squares != has_rockets).then(|| format!("squares = {}", self.squares)),
            self.finale.then(|| "finale = true".to_owned()),
        ];
        lines.extend(optional.into_iter().flatten());
        if self.points != Self::plain(self.mode, 1, 1, 3).points {
            lines.extend(self.points.iter().map(|(key, points)| format!("points.{key} = {points}")));
        }
        lines.extend(self.goals.iter().map(|(kind, amount)| {
            format!("goals.{kind} = {}", amount.map_or("'all'".to_owned(), |amount| amount.to_string()))
        }));
        lines.extend(self.pieces.iter().map(|declared| declared.text()));
        lines.extend(self.spawns.iter().map(Spawn::text));
        lines.join("\n")
    }
}
