/** The {@code plan} command: what a job would get and ask of YARN, with nothing submitted. */
package io.splitwarden.plan;
