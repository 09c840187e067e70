// Wrong: assumes that a sweep from the right always spares the first number. Gives 2 for n = 6.
class Solution {
public:
    int lastRemaining(int n) {
        int first = 1;
        for (int sweep = 0; (n >> sweep) > 1; sweep += 2) first += 1 << sweep;
        return first;
    }
};
