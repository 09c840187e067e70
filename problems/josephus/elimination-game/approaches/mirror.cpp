// The first sweep leaves the mirror image of the game for n / 2, doubled. O(log n).
class Solution {
public:
    int lastRemaining(int n) { return n == 1 ? 1 : 2 * (n / 2 + 1 - lastRemaining(n / 2)); }
};
