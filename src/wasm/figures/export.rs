//! Makes a function of `views` into an export, and into a line of TypeScript that has its types.

/// Each line is `name(Input) -> Output = function;`. Rust checks the types against the function's,
/// and TypeScript checks every call against the same names.
macro_rules! exports {
    (
        $feature:literal
        operations { $($operation:ident($input:ident) -> $output:ty = $function:path;)* }
        tasks { $($task:ident($task_input:ident) -> $result:ty = $task_function:path;)* }
    ) => {
        $(
            #[cfg_attr(feature = $feature, wasm_bindgen(skip_typescript))]
            pub fn $operation(input: JsValue) -> Result<JsValue, JsValue> {
                let output: $output = $function(serde_wasm_bindgen::from_value::<$input>(input)?)?;
                Ok(write(&output))
            }
        )*
        $(
            #[cfg_attr(feature = $feature, wasm_bindgen(skip_typescript))]
            pub fn $task(input: JsValue) -> Result<Job, JsValue> {
                let input: $task_input = serde_wasm_bindgen::from_value(input)?;
                Ok(Job::new(async |meter| {
                    let result: $result = $task_function(input, meter).await?;
                    Ok(write(&result))
                }))
            }
        )*

        #[wasm_bindgen(typescript_custom_section)]
        const TYPES: &str = concat!(
            "export interface Operations {",
            $(stringify!($operation(input: $input): $output;),)*
            "}\nexport interface Tasks {",
            $(stringify!($task(input: $task_input): $result;),)*
            "}",
        );
    };
}

pub(super) use exports;
