package text

import (
	"math"
	"strconv"
	"strings"

	"rookery/core/record"
	"rookery/core/review"
)

// Number groups a count's digits in threes, as both languages do.
func Number(n int) string {
	digits := strconv.Itoa(n)
	for at := len(digits) - 3; at > 0 && n > 0; at -= 3 {
		digits = digits[:at] + "," + digits[at:]
	}
	return digits
}

// Accuracy writes an accuracy as a whole percentage.
func Accuracy(accuracy review.Accuracy) string {
	return strconv.Itoa(int(math.Round(float64(accuracy)))) + "%"
}

// ShortResult writes a result in three characters at most.
func ShortResult(result record.Result) string {
	return strings.ReplaceAll(result.String(), "1/2", "½")
}
