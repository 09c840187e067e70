// Puts an A at the left end and a B at the right end, which leaves a row with n - 1. The last eight
// boxes are searched depth first: their 140 arrangements keep that within the moves allowed.
#include <bits/stdc++.h>
using namespace std;

string row;
vector<string> moves;
set<string> seen;

int gap() { return row.find('.'); }

void gap_to(int position) {
    const int from = gap();
    if (from == position) return;
    for (const int i : {0, 1}) swap(row[from + i], row[position + i]);
    moves.push_back(row);
}

bool search(int left, int right) {
    if (!seen.insert(row).second) return false;
    if (row.find('A', row.find('B')) == string::npos) return true;
    const string before = row;
    for (int position = left; position < right; ++position) {
        if (abs(position - gap()) < 2) continue;
        gap_to(position);
        if (search(left, right)) return true;
        moves.pop_back();
        row = before;
    }
    return false;
}

int main() {
    int n;
    cin >> n >> row;
    int left = 0, right = 2 * n - 1;
    for (; right - left >= 8; ++left, --right) {
        if (gap() == left + 1) gap_to(right - 1);
        gap_to(left);
        gap_to(row.find('A', left));
        if (gap() == right - 2) gap_to(left + 1);
        gap_to(right - 1);
        gap_to(row.rfind('B', right) - 1);
    }
    if (!search(left, right)) {
        cout << "-1\n";
        return 0;
    }
    cout << moves.size() << '\n';
    for (const string& after : moves) cout << after << '\n';
}
