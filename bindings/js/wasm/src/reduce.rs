//! Exact sums and dot products, which gather chunks until the total is taken.

use std::cell::RefCell;

use samebits::Accumulator;

use crate::area;

macro_rules! reductions {
    ($float:ty, $total:ident, $add_terms:ident, $add_products:ident, $take:ident) => {
        thread_local! {
            static $total: RefCell<Accumulator<$float>> = RefCell::new(Accumulator::new());
        }

        #[unsafe(no_mangle)]
        extern "C" fn $add_terms(count: usize) {
            area::with(count, |x, _: &[$float], _, _| {
                $total.with_borrow_mut(|total| x.iter().for_each(|&x| total.add(x)));
            });
        }

        #[unsafe(no_mangle)]
        extern "C" fn $add_products(count: usize) {
            area::with(count, |x, y, _, _| {
                let pairs = x.iter().zip(y);
                $total.with_borrow_mut(|total| pairs.for_each(|(&x, &y)| total.add_product(x, y)));
            });
        }

        #[unsafe(no_mangle)]
        extern "C" fn $take() -> $float {
            $total.replace(Accumulator::new()).total()
        }
    };
}

reductions!(f64, DOUBLE, add_terms, add_products, take_total);
reductions!(f32, SINGLE, add_termsf, add_productsf, take_totalf);
