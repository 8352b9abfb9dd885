//! The entropy of a grid, read as a matrix of numbers.

use std::array::from_fn;

use crate::generate::grid::Grid;

type MatrixRow = [f64; 9];

/// Rows count as at right angles once their product is this small. Entries are whole numbers up to
/// 9.
const TOLERANCE: f64 = 1e-9;

/// -sum(s ln s) over the singular values, scaled to sum to 1.
pub fn entropy(grid: &Grid) -> f64 {
    let values = singular_values(from_fn(|y| from_fn(|x| f64::from(grid[9 * y + x].value()))));
    let sum: f64 = values.iter().sum();
    let shares = values.iter().map(|value| value / sum).filter(|&share| share > 0.0);
    -shares.map(|share| share * share.ln()).sum::<f64>()
}

fn dot(a: &MatrixRow, b: &MatrixRow) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

/// Jacobi's method turns pairs of rows until all are at right angles. Their lengths are then the
/// values. Of the crates that do this, nalgebra is slow to build and linfa-linalg is slow to run.
fn singular_values(mut rows: [MatrixRow; 9]) -> MatrixRow {
    let mut has_turned = true;
    while std::mem::take(&mut has_turned) {
        // In this order a turn seldom has to wait for the one before.
        let pairs = (0..9).flat_map(|sum| (1..=4).map(move |k| ((sum + k) % 9, (sum + 9 - k) % 9)));
        for (i, j) in pairs {
            let a = rows[i];
            let b = rows[j];
            let product = dot(&a, &b);
            let gap = (dot(&b, &b) - dot(&a, &a)) / 2.0;
            if product.abs() > TOLERANCE {
                let tangent =
                    product / (gap + (gap * gap + product * product).sqrt().copysign(gap));
                let cosine = (1.0 + tangent * tangent).sqrt().recip();
                rows[i] = from_fn(|x| cosine * (a[x] - tangent * b[x]));
                rows[j] = from_fn(|x| cosine * (b[x] + tangent * a[x]));
                has_turned = true;
            }
        }
    }
    rows.map(|row| dot(&row, &row).sqrt())
}

#[cfg(test)]
mod tests {
    use std::f64::consts::PI;

    use super::*;
    use crate::board::Digit;

    #[test]
    fn rows_that_are_shifts_of_one_another_have_the_values_of_their_fourier_transform() {
        let mut values = singular_values(from_fn(|y| from_fn(|x| ((x + y) % 9 + 1) as f64)));
        let mut expected: MatrixRow =
            from_fn(|k| if k == 0 { 45.0 } else { 4.5 / (PI * k as f64 / 9.0).sin() });
        values.sort_by(f64::total_cmp);
        expected.sort_by(f64::total_cmp);
        assert!(values.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9), "{values:?}");
    }

    #[test]
    fn a_grid_of_equal_rows_has_no_entropy() {
        assert!(entropy(&from_fn(|index| Digit::from_index(index % 9))) < 1e-9);
    }
}
