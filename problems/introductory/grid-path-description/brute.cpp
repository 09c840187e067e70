// Brute force: lists all walks that fit the description, one step longer in each round.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

struct Walk {
    int row, column;
    bitset<49> visited;
};

int main() {
    string description;
    cin >> description;
    vector<Walk> walks{{0, 0, 1}};
    for (const char wanted : description) {
        vector<Walk> longer;
        for (const Walk& walk : walks) {
            for (const char step : {'D', 'U', 'L', 'R'}) {
                if (wanted != '?' && wanted != step) continue;
                const int r = walk.row + (step == 'D') - (step == 'U');
                const int c = walk.column + (step == 'R') - (step == 'L');
                if (r < 0 || r > 6 || c < 0 || c > 6 || walk.visited[r * 7 + c]) continue;
                longer.push_back({r, c, walk.visited});
                longer.back().visited.set(r * 7 + c);
            }
        }
        walks.swap(longer);
        toolkit::give_up_if(walks.size() > 50'000);
    }
    int paths = 0;
    for (const Walk& walk : walks) paths += walk.row == 6 && walk.column == 0;
    cout << paths << '\n';
}
