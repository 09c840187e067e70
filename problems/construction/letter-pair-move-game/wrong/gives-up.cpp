// Reports -1 when the last A is in the last box, where no pair starts.
#include <bits/stdc++.h>
using namespace std;

// The row after the pair at this position has moved into the gap.
string moved(string row, int position) {
    const auto gap = row.begin() + row.find('.');
    swap_ranges(gap, gap + 2, row.begin() + position);
    return row;
}

// Both return every row on the way, the start included. Empty if there is no way.
vector<string> by_search(const string& start) {
    set<string> seen{start};
    queue<vector<string>> ways;
    for (ways.push({start}); !ways.empty(); ways.pop()) {
        const string row = ways.front().back();
        if (row.find('A', row.find('B')) == string::npos) return ways.front();
        for (size_t i = 0; i + 1 < row.size(); ++i) {
            if (row[i] == '.' || row[i + 1] == '.' || !seen.insert(moved(row, i)).second) continue;
            ways.push(ways.front());
            ways.back().push_back(moved(row, i));
        }
    }
    return {};
}

vector<string> by_recipe(int n, const string& start) {
    vector<string> rows{start};
    const auto gap_to = [&](int position) { rows.push_back(moved(rows.back(), position)); };
    const int right_end = 2 * n - 2;
    for (int i = 0; i < n - 1; ++i) {
        if (rows.back()[i] == 'A') continue;
        const int gap = rows.back().find('.');
        if (gap == i + 1) gap_to(right_end);
        if (gap != i) gap_to(i);
        const int next = rows.back().find('A', i);
        if (next > right_end) return {};
        gap_to(next);
    }
    return rows;
}

int main() {
    int n;
    string start;
    cin >> n >> start;
    const vector<string> rows = n <= 4 ? by_search(start) : by_recipe(n, start);
    cout << static_cast<int>(rows.size()) - 1 << '\n';
    for (size_t i = 1; i < rows.size(); ++i) cout << rows[i] << '\n';
}
