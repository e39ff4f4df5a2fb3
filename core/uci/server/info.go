package server

import (
	"fmt"
	"strings"
	"time"

	"rookery/core/board"
	"rookery/core/search"
)

const noBestMove = "bestmove 0000"

func infoLines(position *board.Position, report search.Report) []string {
	totals := fmt.Sprintf("nodes %d nps %d hashfull %d time %d",
		report.Nodes, perSecond(report.Nodes, report.Elapsed), report.HashFull, report.Elapsed.Milliseconds())
	var lines []string
	for i, line := range report.Lines {
		lines = append(lines, fmt.Sprintf("info depth %d seldepth %d multipv %d score %s %s pv %s",
			line.Depth, max(report.SelDepth, line.Depth), i+1, scoreText(line.Score.For(position.Turn())), totals,
			strings.Join(search.Game{Start: *position, Moves: line.Moves}.UCIMoves(), " ")))
	}
	if len(lines) == 0 {
		return []string{"info " + totals}
	}
	return lines
}

func perSecond(nodes search.Nodes, elapsed time.Duration) search.Nodes {
	return search.Nodes(float64(nodes) / max(elapsed, time.Millisecond).Seconds())
}

func scoreText(score search.Score) string {
	if score.MateIn != 0 {
		return fmt.Sprintf("mate %d", score.MateIn)
	}
	return fmt.Sprintf("cp %d", score.Centipawns)
}

func gameOverInfo(position *board.Position) string {
	side := position.Turn()
	if position.King(side) == board.NoSquare || position.Rules() != board.KingCapture && position.KingAttacked(side) {
		return "info depth 0 score mate 0"
	}
	return "info depth 0 score cp 0"
}

func bestMove(position *board.Position, report search.Report) string {
	if report.Move == board.NoMove {
		return noBestMove
	}
	for _, line := range report.Lines {
		if len(line.Moves) > 1 && line.Moves[0] == report.Move {
			return "bestmove " + strings.Join(search.Game{Start: *position, Moves: line.Moves[:2]}.UCIMoves(), " ponder ")
		}
	}
	return "bestmove " + position.UCI(report.Move)
}
