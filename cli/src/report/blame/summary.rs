//! The answers where a tool looks for them: at the top of a report, and at a line of the repository.

use std::path::Path;

use serde_json::json;

use super::{Blame, Culprit, Evidence, Place};
use crate::output::distinct;
use crate::report::repository::Repository;
use crate::report::{Cell, Report, Status};

impl Blame {
    /// Chooses the line that a code host shows the failure at. Files are named from `home`.
    pub fn annotate(&mut self, home: &Path) {
        let repository = Repository::around_here();
        let shown = self.verdicts.iter().filter(|it| it.shown_by != Evidence::Audit);
        self.annotated = shown.flat_map(|it| &it.places).find_map(|Culprit { place, .. }| {
            let file = home.join(place.file.as_ref()?);
            Some((repository.path(file.to_str()?)?, place.line?))
        });
    }
}

impl Report {
    /// Gives the report its verdict, and the keys that hold all failures' answers.
    pub fn sum_up_blame(&mut self) {
        let found =
            self.cells.iter().flat_map(|cell| &cell.suites).flat_map(|suite| &suite.divergence);
        let causes = distinct(found.clone().flat_map(|it| &it.causes));
        let verdicts: Vec<_> =
            found.clone().flat_map(|it| &it.blame).flat_map(|blame| &blame.verdicts).collect();
        let places = verdicts.iter().flat_map(|verdict| {
            verdict
                .places
                .iter()
                .map(|it| (&it.place, &verdict.cause, verdict.shown_by != Evidence::Audit))
        });
        let entry = |(place, cause, is_shown): (&Place, _, _)| json!({"file": place.file, "function": place.function, "line": place.line, "cause": cause, "is_shown": is_shown});
        let fixes = distinct(found.flat_map(|it| &it.fixes));
        let mend = (!fixes.is_empty()).then(|| {
            json!({
                "fixes": fixes,
                "add": distinct(verdicts.iter().flat_map(|it| &it.add)),
                "remove": distinct(verdicts.iter().flat_map(|it| &it.remove)),
                "is_tried": !verdicts.is_empty() && verdicts.iter().all(|it| it.is_tried),
            })
        });
        let blame: Vec<_> = distinct(places).into_iter().map(entry).collect();
        let more = [("causes", json!(causes)), ("mend", json!(mend)), ("blame", json!(blame))];
        self.more.extend(more.map(|(key, value)| (key.into(), value)));
        self.status = Status::of_all(self.cells.iter().map(Cell::verdict));
    }
}
