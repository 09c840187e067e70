BEGIN TRANSACTION;
CREATE TABLE results (
    program TEXT, test TEXT, settled INTEGER, result TEXT, checksum TEXT,
    PRIMARY KEY (program, test));
INSERT INTO "results" VALUES('2f91c6282c2f4b3716d522bb4c4a847f','8f590682912aace9b25c2ed62ffd8480',1,'{"name": "sample/1", "verdict": "AC", "cpu_ms": 2.786, "wall_ms": 14.196, "memory_kib": 1456, "message": "", "status": 0, "wall_timeout": false, "starved": false, "refused": ""}','b2c6cd9925006790e3a23b3f7fee9b94');
INSERT INTO "results" VALUES('2f91c6282c2f4b3716d522bb4c4a847f','5da589e06eb8025d11a666a071135aee',1,'{"name": "secret/large", "verdict": "AC", "cpu_ms": 2.792, "wall_ms": 9.319, "memory_kib": 1516, "message": "", "status": 0, "wall_timeout": false, "starved": false, "refused": ""}','c9cc34dd8375fc3490941b891ef27839');
INSERT INTO "results" VALUES('2f91c6282c2f4b3716d522bb4c4a847f','f580a1eed37e9658c45858c48498fcab',1,'{"name": "secret/small", "verdict": "AC", "cpu_ms": 2.735, "wall_ms": 12.177, "memory_kib": 1612, "message": "", "status": 0, "wall_timeout": false, "starved": false, "refused": ""}','16d10eb240176d9a21c80d7985cdaf3b');
INSERT INTO "results" VALUES('da65e119871fd494e118bd12ab4dc3a3','8f590682912aace9b25c2ed62ffd8480',1,'{"name": "sample/1", "verdict": "WA", "cpu_ms": 2.058, "wall_ms": 12.806, "memory_kib": 1628, "message": "line 1, token 1: expected 3, got 1", "status": 0, "input": "1 2\n", "answer": "3\n", "difference": [["", "3\n", 1], ["", "1\n", 1], 1], "wall_timeout": false, "starved": false, "refused": ""}','5c6a5d64029c77bc2337aeb95088c2d0');
INSERT INTO "results" VALUES('da65e119871fd494e118bd12ab4dc3a3','5da589e06eb8025d11a666a071135aee',1,'{"name": "secret/large", "verdict": "WA", "cpu_ms": 2.547, "wall_ms": 11.503, "memory_kib": 1588, "message": "line 1, token 1: expected 3000, got 1000", "status": 0, "input": "1000 2000\n", "answer": "3000\n", "difference": [["", "3000\n", 1], ["", "1000\n", 1], 1], "wall_timeout": false, "starved": false, "refused": ""}','0cc942b96fc2e83093f3fa2df55f681f');
INSERT INTO "results" VALUES('da65e119871fd494e118bd12ab4dc3a3','f580a1eed37e9658c45858c48498fcab',1,'{"name": "secret/small", "verdict": "AC", "cpu_ms": 2.692, "wall_ms": 15.705, "memory_kib": 1620, "message": "", "status": 0, "wall_timeout": false, "starved": false, "refused": ""}','0da23380f0f2b558ae708234a1d15e55');
INSERT INTO "results" VALUES('31c6e0d887924456fbf3b300b0d0177c','build',1,'{"name": "build", "verdict": "CE", "cpu_ms": 0.0, "wall_ms": 0.0, "memory_kib": 0, "message": "submission.c:1:1: error: unknown type name \u2018not\u2019\n    1 | not C\n      | ^~~\nsubmission.c:1:1: error: expected \u2018=\u2019, \u2018,\u2019, \u2018;\u2019, \u2018asm\u2019 or \u2018__attribute__\u2019 at end of input", "wall_timeout": false, "starved": false, "refused": ""}','a78f4e0dd17fcce5849aeabe111cb216');
CREATE TABLE version_1_results (
    program TEXT, test TEXT, settled INTEGER, result TEXT, PRIMARY KEY (program, test));
COMMIT;
PRAGMA user_version = 2;
