/** Says why a job has its number of splits, and what would change it. */
package io.splitwarden.explain;
