// Brute force: lists every string that can be reached, and then looks for one that is in order.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    string start;
    cin >> n >> start;
    toolkit::give_up_if(n > 6);
    vector<string> reached{start};
    map<string, string> before{{start, ""}};
    for (size_t done = 0; done < reached.size(); ++done) {
        const string row = reached[done];
        for (int i = 0; i + 1 < 2 * n; ++i) {
            const string letters = row.substr(i, 2);
            if (letters.find('.') != string::npos) continue;
            string next = row;
            next.replace(row.find(".."), 2, letters).replace(i, 2, "..");
            if (before.emplace(next, row).second) reached.push_back(next);
        }
    }
    for (const string& row : reached) {
        string letters = row;
        letters.erase(letters.find(".."), 2);
        if (!is_sorted(letters.begin(), letters.end())) continue;
        deque<string> moves;
        for (string at = row; at != start; at = before[at]) moves.push_front(at);
        cout << moves.size() << '\n';
        for (const string& after : moves) cout << after << '\n';
        return 0;
    }
    cout << "-1\n";
}
