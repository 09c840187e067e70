// Swaps each cell with the next in reading order, even from the end of one row to the next row.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string start;
    for (char number; cin >> number;) start += number;
    unordered_map<string, int> moves{{start, 0}};
    queue<string> waiting;
    for (waiting.push(start); !moves.count("123456789"); waiting.pop()) {
        for (const int gap : {1, 3}) {
            for (int cell = 0; cell + gap < 9; ++cell) {
                string after = waiting.front();
                swap(after[cell], after[cell + gap]);
                if (moves.emplace(after, moves[waiting.front()] + 1).second) waiting.push(after);
            }
        }
    }
    cout << moves["123456789"] << '\n';
}
