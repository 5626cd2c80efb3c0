/**
 * What releases have promised to scripts and to stored files. Released builds wrote the files that these tests read.
 */
package hunch.promises;
