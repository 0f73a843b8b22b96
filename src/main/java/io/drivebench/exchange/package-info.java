/**
 * Other programs' result files in, and a comparison out as data; a class per format.
 *
 * <p>To add a format to import:
 *
 * <ol>
 *   <li>Add a sub-package with a {@code FormatReader}; {@code shell.HdparmReader} is a small model.
 *   <li>Enter it in {@code Formats}: in {@code DOCUMENTS} if it fills a file, in {@code REPORTS} if it may stand among
 *       other text, and in {@code ACCEPTED}.
 *   <li>Name it in {@code match.Source}, and in {@code match.RawIoTests} if its results are to share charts with ours.
 *   <li>Name it in the help of {@code cli.ImportCommand} and in {@code ui/runs/texts.properties}. A new file extension
 *       goes in {@code Importer.EXTENSIONS} and {@code ResultFiles}.
 *   <li>Add its package to {@code LayersTest}, a fixture to {@code ReaderPropertiesTest}, and an entry to
 *       docs/formats.md.
 * </ol>
 */
@NullMarked
package io.drivebench.exchange;

import org.jspecify.annotations.NullMarked;
