"""The matching game (接龙, 小猫钓鱼)."""
