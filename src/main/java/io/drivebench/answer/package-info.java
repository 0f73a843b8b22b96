/**
 * Answers an owner's questions about one drive from a stored run alone; pure functions that return facts.
 *
 * <p>To add an answer, write a class that makes an {@code Answer} from a {@code Run}, like {@code RatingAnswer}, and
 * asks {@code Voided} before it uses a figure. Put its sentences in a bundle of the same name in {@code wording}, add a
 * line to {@code Answers.of}, and describe it in docs/answers.md. The window, the terminal, reports and JSON all show
 * it.
 */
@NullMarked
package io.drivebench.answer;

import org.jspecify.annotations.NullMarked;
