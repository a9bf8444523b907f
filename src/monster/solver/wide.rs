//! 128-bit arithmetic that is quick when the numbers are small, as they nearly always are.
//! WebAssembly has no instructions for it.

fn narrow(number: i128) -> Option<i64> {
    i64::try_from(number).ok()
}

/// `None` if it overflows.
#[inline]
pub fn product(a: i128, b: i128) -> Option<i128> {
    match (i32::try_from(a), i32::try_from(b)) {
        (Ok(a), Ok(b)) => Some((i64::from(a) * i64::from(b)).into()),
        _ if narrow(a).and(narrow(b)).is_some() => Some(a * b),
        _ => a.checked_mul(b),
    }
}

/// `divisor` is positive.
#[inline]
pub fn quotient(number: i128, divisor: i128) -> i128 {
    narrow(number)
        .zip(narrow(divisor))
        .map_or_else(|| number / divisor, |(number, divisor)| (number / divisor).into())
}

/// `divisor` is positive.
#[inline]
pub fn remainder(number: i128, divisor: i64) -> i64 {
    narrow(number).map_or_else(|| (number % i128::from(divisor)) as i64, |number| number % divisor)
}
