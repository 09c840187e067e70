// Too large and too slow: keeps the row in a linked list. O(n) time and memory.
#include <list>

class Solution {
public:
    int lastRemaining(int n) {
        std::list<int> row;
        for (int number = 1; number <= n; ++number) row.push_back(number);
        while (row.size() > 1) {
            for (auto number = row.begin(); number != row.end();) {
                number = row.erase(number);
                if (number != row.end()) ++number;
            }
            row.reverse();
        }
        return row.front();
    }
};
