/** Packs splits into maps: a pure, deterministic function of their lengths and hosts. */
package io.splitwarden.planner;
