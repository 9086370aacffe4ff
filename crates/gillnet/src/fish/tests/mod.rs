mod examples;
mod patterns;
mod searches;
