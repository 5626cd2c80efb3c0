/**
 * The Lanterna components that screens are built from: borders, text, lists, forms and charts. Each is here because
 * the stock part is missing or has a defect, which its comment names.
 */
@NullMarked
package hunch.ui.widgets;

import org.jspecify.annotations.NullMarked;
