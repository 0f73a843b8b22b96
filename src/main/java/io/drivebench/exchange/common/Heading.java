package io.drivebench.exchange.common;

/** What a person says about an exported comparison; each part may be empty. */
public record Heading(String title, String description, String author) {}
