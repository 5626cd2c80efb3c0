/**
 * The benchmark, which {@link hunch.bench.Benchmark} starts. It times real processes from outside, through a
 * pseudo-terminal; the few figures that need a look inside come from small main classes in JVMs of their own.
 */
package hunch.bench;
