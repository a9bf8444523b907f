// npm start

await import("./build.js");
await import("./serve.js");
