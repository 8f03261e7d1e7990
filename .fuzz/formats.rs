//! A number format, on a number in a register and in a question bank.
#![no_main]

use rust_xlsxwriter::{Format, Workbook, XlsxError};

fn workbook(number: f64, code: &str) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let sheet = book.add_worksheet();
    sheet.write_row_matrix(
        0,
        0,
        [["Name", "Question", "Answer", "A", "B", "Score"], ["Ada", "Q", "A", "x", "y", "1"]],
    )?;
    for column in [3, 5] {
        sheet.write_number_with_format(1, column, number, &Format::new().set_num_format(code))?;
    }
    book.save_to_buffer()
}

libfuzzer_sys::fuzz_target!(|input: (i32, i8, &str)| {
    let (digits, power, code) = input;
    let Ok(book) = workbook(f64::from(digits) * 10_f64.powi(i32::from(power % 20)), code) else { return };
    homeroom_fuzz::preview("7A.xlsx", &book, &["register", "quiz"]);
});
