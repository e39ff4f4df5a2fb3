//go:build ci

package faults

const buildTags = "ci"
