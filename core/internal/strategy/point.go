// Package strategy finds the feature of the position in which the line after a move
// differs most from the best line, where neither plainly wins material.
package strategy

import (
	"rookery/core/board"
	"rookery/core/internal/tactics"
)

// Feature is something that a move brings about. What follows a dot tells its forms apart.
type Feature string

// What a move of either side may achieve.
const (
	Attack          Feature = "attack"
	Checks          Feature = "attack.checks"
	KingMoves       Feature = "attack.check"
	ShelterTaken    Feature = "attack.shelter"
	SacrificeAttack Feature = "attack.sacrifice"
	PawnStorm       Feature = "attack.pawn"
	MateThreat      Feature = "attack.mate"
	PassedPawn      Feature = "passed-pawn"
	PassedPush      Feature = "passed-pawn.push"
	BehindPawn      Feature = "passed-pawn.behind"
	Isolates        Feature = "weak-pawn"
	Doubles         Feature = "weak-pawn.doubled"
	Outpost         Feature = "outpost"
	OpenFile        Feature = "file"
	Invasion        Feature = "file.invasion"
	ActiveKing      Feature = "active-king"
	Opposition      Feature = "opposition"
	Tempo           Feature = "tempo"
	Pressure        Feature = "pressure"
	Pins            Feature = "pressure.pin"
	Attacks         Feature = "pressure.aim"
	CheckAndAttack  Feature = "pressure.check"
	LinedUp         Feature = "pressure.lined-up"
	Undermines      Feature = "pressure.undermine"
	NoRetreat       Feature = "pressure.no-retreat"
	TwoTargets      Feature = "pressure.two"
	Centre          Feature = "centre"
	PawnBreak       Feature = "centre.break"
	Trade           Feature = "trade"
	TradeAttacker   Feature = "trade.attacker"
	TradeDefender   Feature = "trade.defender"
	Capture         Feature = "capture"
	Develops        Feature = "development"
	Castles         Feature = "castling"
	DeniesCastling  Feature = "castling.denied"
	Activates       Feature = "activity"
)

// What the move under review may do to its own side.
const (
	OpensShelter    Feature = "shelter.own"
	ShelterAttacked Feature = "shelter.attacked"
	OpensFile       Feature = "shelter.file"
	KingWalk        Feature = "shelter.king"
	LosesCastling   Feature = "castling.lost"
	KingInCentre    Feature = "castling.late"
	Undeveloped     Feature = "development.late"
	OwnIsolated     Feature = "weak-pawn.own"
	OwnDoubled      Feature = "weak-pawn.own-doubled"
	WeakSquare      Feature = "outpost.own"
	ShutIn          Feature = "activity.shut-in"
	Offside         Feature = "activity.offside"
	Retreats        Feature = "activity.retreat"
	LeavesFile      Feature = "file.own"
	WrongTrade      Feature = "trade.own"
	QueenTrade      Feature = "trade.queens"
	BishopPair      Feature = "trade.pair"
	TradeBehind     Feature = "trade.behind"
	TradeHelps      Feature = "trade.helps"
	WrongCapturer   Feature = "trade.capturer"
	ExposedCapturer Feature = "trade.capturer-exposed"
	DropsGuard      Feature = "guard"
	Sacrifice       Feature = "capture.sacrifice"
	LosesExchanges  Feature = "capture.exchanges"
	LetsIn          Feature = "guard.entry"
	OpensLine       Feature = "guard.line"
	ReleasesPiece   Feature = "pressure.released"
	KingRetreats    Feature = "active-king.own"
	FreesPassedPawn Feature = "passed-pawn.freed"
)

// What only the better move is said to do.
const (
	Saves        Feature = "saves"
	Sidesteps    Feature = "sidesteps"
	TakesInstead Feature = "instead"
	Defends      Feature = "defends"
	Keeps        Feature = "keeps"
	Guards       Feature = "guards"
	Prevents     Feature = "prevents"
	GivesAir     Feature = "air"
	Offers       Feature = "offers"
	Shelters     Feature = "shelters"
)

// weight is a guess at what a feature is worth, in hundredths of a pawn. It only ranks the features.
type weight int

// Point is a feature as it stands on the board.
type Point struct {
	Feature Feature
	// Missed is set if it is in the best line, and not in the one after the move played.
	Missed bool
	// SelfInflicted is set if it is the harm that the move played does by itself.
	SelfInflicted bool
	// At is the step of that line which brings it about.
	At int
	// Piece is the one that acts, and Targets are those that it acts on.
	Piece   board.Placed
	Targets []board.Placed
	// Square is NoSquare unless the feature is about one, or about its file.
	Square board.Square
	// Reply is what the reply does, if the feature is that the move made it possible.
	Reply *Point

	weight weight
}

// pointOf returns a point about the piece that a step moves, and its targets as they stand afterwards.
func pointOf(feature Feature, step tactics.Step, worth weight, targets ...board.Square) Point {
	point := Point{Feature: feature, Piece: step.Piece(), Square: step.Move.Landing(), weight: worth}
	for _, target := range targets {
		point.Targets = append(point.Targets, board.Placed{Piece: step.After.PieceAt(target), Square: target})
	}
	return point
}

func (p Point) on(square board.Square) Point {
	p.Square = square
	return p
}

func (p Point) taking(step tactics.Step) Point {
	p.Targets = append([]board.Placed{step.Victim()}, p.Targets...)
	return p
}

func heaviest(points ...Point) (best Point) {
	for _, point := range points {
		if point.weight > best.weight {
			best = point
		}
	}
	return best
}
