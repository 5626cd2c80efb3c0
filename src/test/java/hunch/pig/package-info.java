/** Pig, a whole game that lives in the tests. It proves that a new game needs no change to any shared file. */
package hunch.pig;
