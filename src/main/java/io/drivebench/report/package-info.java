/**
 * A comparison as a document, a spreadsheet or a picture.
 *
 * <p>To add a format to export:
 *
 * <ol>
 *   <li>Add a constant to {@code ReportFormat} and a case to {@code Reports.write}.
 *   <li>Write a {@code document.BlockWriter} for a document, or a class in {@code exchange} for data.
 *   <li>Enter it in {@code ui.export.ExportDialog} and {@code ui/export/texts.properties}.
 *   <li>Put its name and extension in the help and the refusal of {@code cli.CompareCommand}.
 * </ol>
 *
 * <p>To add a section, write a class that makes {@code Block}s from a {@code Comparison}, like {@code WarningsSection},
 * add a {@code section(...)} line to {@code Outline}, and renew the golden files. Text, Markdown, HTML and PDF all
 * print it.
 */
@NullMarked
package io.drivebench.report;

import org.jspecify.annotations.NullMarked;
